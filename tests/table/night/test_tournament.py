from decimal import Decimal
from fractions import Fraction
from itertools import permutations

import pytest
from msgspec.structs import replace

from feltwork.errors import InputError
from feltwork.protocol.night import Level, TournamentRequest
from feltwork.table import Actor, deadlines
from feltwork.table.next_night import with_next_table
from feltwork.table.night import prizes
from tests.support.bench import Bench

FOUR = ("Ada", "Bo", "Cy", "Di")
LEVELS = (Level(10, 20, minutes=Decimal("0.5"), break_minutes=1), Level(25, 50, 5, hands=2), Level(50, 100))
# Dealt from the first seat, one card at a time, and then a board that helps nobody.
BOARD = "2c 7d 9h Jc 3s"


def tournament(names=FOUR, game="holdem", levels=LEVELS, stacks=(), deck="", payouts=None, **request):
    request["payouts"] = payouts and tuple(map(Decimal, payouts))
    bench = Bench(game, names, deck, seats=6, tournament=TournamentRequest(levels, **request))
    bench.set_stacks(stacks)
    bench.do("Ada", "start")
    return bench


def standings(bench):
    return [(one.name, one.place, one.prize) for one in bench.view(None).table.tournament.standings]


def state(bench):
    return bench.view(None).table.tournament


def kinds(bench):
    return {deadline.kind for deadline in deadlines(bench.table)}


@pytest.mark.parametrize("game", ["draw", "holdem", "omaha"])
def test_start_deals_at_the_first_level_s_blinds(game):
    bench = tournament(game=game)
    assert (state(bench).state, state(bench).level) == ("running", 1)
    assert [seat.bet for seat in bench.view(None).seats if seat] == [10, 20, 0, 0]
    assert state(bench).lines == (
        "Level 1: 10/20",
        "Next: a break, then 25/50 ante 5",
        "Average stack 1,000",
        "Prizes 2,600 · 1,400",
    )


def test_only_the_host_starts_and_not_alone():
    bench = Bench("holdem", ("Ada",), tournament=TournamentRequest(LEVELS))
    assert bench.refusal("Ada", "start") == "too_few_players"
    bench.do("Bo", "sit")
    assert bench.refusal("Bo", "start") == "not_host"
    assert bench.refusal("Ada", "deal") == "illegal"


def test_those_who_go_out_together_are_placed_by_their_stacks():
    bench = tournament(
        stacks=(2000, 500, 800, 700), deck=f"As Kd Qd 4d Ah Kh Qh 4h {BOARD}", payouts=(50, 30, 20)
    )
    bench.all_in()
    assert standings(bench) == [("Ada", 1, 2000), ("Cy", 2, 1200), ("Di", 3, 800), ("Bo", 4, 0)]
    assert state(bench).state == "finished"


def test_equal_stacks_share_the_places_and_their_prizes():
    bench = tournament(deck=f"As Kd Qd 4d Ah Kh Qh 4h {BOARD}", payouts=(50, 30, 20))
    bench.all_in()
    assert standings(bench) == [("Ada", 1, 2000), ("Bo", 2, 667), ("Cy", 2, 667), ("Di", 2, 666)]
    assert [(one.payer, one.to, one.amount) for one in bench.view("Bo").table.settle] == [
        ("Di", "Ada", 334),
        ("Bo", "Ada", 333),
        ("Cy", "Ada", 333),
    ]
    assert bench.notices()[-2] == "Bo, Cy and Di are out, and share 2nd place."
    bench.do("Bo", "say well played")


def test_a_new_level_waits_for_the_next_hand_and_a_break_comes_between():
    bench = tournament()
    for _ in range(3):
        bench.let_fall_due("tick")
    assert (state(bench).level, bench.view("Ada").level_seconds, "tick" in kinds(bench)) == (1, 0, False)
    bench.fold_round()
    assert (state(bench).on_break, bench.view("Ada").level_seconds, kinds(bench)) == (True, 60, {"tick"})
    for _ in range(6):
        bench.let_fall_due("tick")
    for hands_left in (2, 1):
        assert (state(bench).level, state(bench).hands_left) == (2, hands_left)
        bench.let_fall_due("deal")
        assert bench.view(None).pot == 95
        bench.fold_round()
    assert (state(bench).level, bench.view("Ada").level_seconds) == (3, None)


def test_a_pause_stops_the_level_s_clock_and_time_counts_once():
    bench = tournament()
    bench.let_fall_due("tick")
    assert bench.refusal("", "tick", turn=0, timer="tick") == "stale"
    bench.do("Ada", "pause")
    assert (kinds(bench), state(bench).ticking, bench.view("Bo").level_seconds) == (set(), False, 20)


@pytest.mark.parametrize("going", ["leave", "sitout"])
def test_whoever_is_away_posts_and_folds_and_takes_no_chips(going):
    bench = tournament(levels=(Level(10, 20),))
    bench.do("Bo", going)
    for _ in range(4):
        while bench.table.running:
            name = bench.to_act()
            bench.do(name, "call" if "call" in bench.verbs(name) else "check")
        bench.let_fall_due("deal")
    assert bench.view(None).seats[1].status == "Away"
    assert bench.ledger()["Bo"] == (1000, 970, -30)
    assert bench.refusal("Bo", "topup 10") == bench.refusal("Ada", "stack Bo 5") == "bad_input"


def test_the_blinds_end_a_tournament_that_everyone_has_left():
    bench = tournament(FOUR[:3], levels=(Level(10, 20, hands=2), Level(2000, 4000)))
    for name in FOUR[:3]:
        bench.do(name, "sitout")
    while "deal" in kinds(bench):
        bench.let_fall_due("deal")
    assert state(bench).state == "finished"


def test_where_the_last_blinds_can_put_nobody_out_the_table_waits_and_the_host_may_end_it():
    bench = tournament(FOUR[:3], levels=(Level(10, 20),), stacks=(500, 1500, 1000), payouts=(50, 30, 20))
    bench.fold_round()
    assert bench.refusal("Ada", "finish") == "bad_input"
    for name in FOUR[:3]:
        bench.do(name, "sitout")
    assert (kinds(bench), bench.view(None).prompt.split(".")[0]) == (set(), "Everyone is away")
    bench.do("Bo", "back")
    assert "deal" in kinds(bench)
    bench.do("Bo", "sitout")
    bench.do("Ada", bench.controls("Ada")["End the tournament"])
    assert standings(bench) == [("Bo", 1, 1500), ("Cy", 2, 900), ("Ada", 3, 600)]


def test_a_freezeout_takes_nobody_in_and_nobody_back():
    bench = tournament(stacks=(1000, 1000, 20, 1000), deck=f"Kd As 4d Qd Kh Ah 4h Qh {BOARD}")
    bench.do("Cy", "allin")
    bench.fold_round()
    assert standings(bench)[-1] == ("Cy", 4, 0)
    assert (bench.refusal("Cy", "rebuy"), bench.refusal("Ed", "sit")) == ("illegal", "table_full")
    with pytest.raises(InputError, match="before it starts"):
        bench.do("Ada", "bot")


def test_late_entry_and_rebuys_grow_the_pool_until_their_level_ends():
    levels = (Level(10, 20, hands=2), Level(20, 40))
    bench = tournament(
        ("Ada", "Bo"), levels=levels, deck=f"As 4d Ah 4h {BOARD}", late_entry_until=1, rebuys_until=1
    )
    bench.all_in()
    assert (state(bench).state, kinds(bench)) == ("running", {"lapse"})
    bench.do("Bo", "rebuy")
    bench.do("Cy", "sit")
    assert (state(bench).pool, [place for _, place, _ in standings(bench)]) == (4000, [None] * 3)
    bench.let_fall_due("deal")
    bench.fold_round()
    assert bench.refusal("Di", "sit") == "table_full"


@pytest.mark.parametrize("hands_waited", [0, 1])
def test_whoever_goes_out_in_the_last_hand_of_the_rebuys_has_until_the_next_ends(hands_waited):
    levels, deck = (Level(10, 20, hands=1), Level(20, 40)), f"Kd As 4d Qd Kh Ah 4h Qh {BOARD}"
    bench = tournament(levels=levels, stacks=(1000, 1000, 20, 1000), deck=deck, rebuys_until=1)
    bench.do("Cy", "allin")
    bench.fold_round()
    assert (state(bench).level, "before the next hand ends" in bench.view("Cy").prompt) == (2, True)
    bench.let_fall_due("deal")
    if hands_waited:
        bench.fold_round()
        assert bench.refusal("Cy", "rebuy") == "illegal"
    else:
        bench.do("Cy", "rebuy")
    assert state(bench).pool == (4000 if hands_waited else 5000)


def test_no_split_cuts_short_a_last_chance_to_rebuy():
    levels, deck = (Level(10, 20, hands=1), Level(20, 40)), f"Kd As 4d Kh Ah 4h {BOARD}"
    bench = tournament(FOUR[:3], levels=levels, stacks=(1000, 1000, 20), deck=deck, rebuys_until=1)
    bench.do("Cy", "allin")
    bench.fold_round()
    assert "rebuy" in bench.verbs("Cy")
    assert bench.refusal("Ada", "split propose chips")
    bench.do("Cy", "leave")
    bench.let_fall_due("deal")
    bench.fold_round()
    assert "Propose a split by chips" in bench.controls("Ada")


def test_the_line_for_a_late_entry_ends_with_it_and_keeps_nobody_from_a_rebuy():
    levels = (Level(10, 20, hands=1), Level(10, 20, hands=9), Level(20, 40))
    request = TournamentRequest(levels, late_entry_until=1, rebuys_until=2)
    bench = Bench("holdem", FOUR[:3], f"Kd As 4d Kh Ah 4h {BOARD}", seats=3, tournament=request)
    bench.set_stacks((1000, 1000, 20))
    bench.do("Ada", "start")
    bench.do("Di", "wait")
    bench.do("Cy", "allin")
    bench.fold_round()
    assert bench.view("Di").prompt == "The next hand is coming."
    assert bench.notices()[-1] == "Di leaves the line. The tournament is closed to new players."
    bench.do("Cy", "leave", "sit", "rebuy")
    assert bench.table.member("Cy").stack == 100 * 1000


def test_a_level_that_ran_out_with_one_player_left_ends_with_the_rebuy():
    levels = (Level(10, 20, hands=1), Level(20, 40))
    bench = tournament(("Ada", "Bo"), levels=levels, deck=f"As 4d Ah 4h {BOARD}", rebuys_until=1)
    bench.all_in()
    bench.do("Bo", "rebuy")
    bench.let_fall_due("deal")
    assert bench.view(None).big_blind == 40


def test_a_rebuy_that_nobody_takes_lapses():
    bench = tournament(("Ada", "Bo"), deck=f"As 4d Ah 4h {BOARD}", rebuys_until=1)
    bench.all_in()
    assert all("ends in a minute" in bench.view(name).prompt for name in ("Ada", "Bo"))
    bench.let_fall_due("lapse")
    assert standings(bench) == [("Ada", 1, 2000), ("Bo", 2, 0)]


@pytest.mark.parametrize(("method", "shares"), [("chips", [1200, 960, 840]), ("icm", [1152, 982, 866])])
def test_the_last_players_split_once_all_agree(method, shares):
    bench = tournament(FOUR[:3], stacks=(1510, 890, 600), payouts=(50, 30, 20))
    bench.fold_round()
    for name in ("Ada", "Bo"):
        bench.do(name, f"split {method}")
    assert (state(bench).state, "deal" in kinds(bench)) == ("running", False)
    bench.do("Cy", f"split {method}")
    assert [prize for _, _, prize in standings(bench)] == shares


def test_one_no_is_enough_to_play_on():
    bench = tournament(FOUR[:3])
    bench.fold_round()
    bench.do("Ada", "split icm")
    bench.do("Bo", "split no")
    assert "deal" in kinds(bench)


def test_icm_is_the_sum_over_every_order_of_finishing():
    stacks, paid = [420000, 250000, 190000, 90000, 50000], [5000000, 3000000, 2000000]
    worth = [Fraction(0)] * 5
    for order in permutations(range(5), 3):
        chance, left = Fraction(1), sum(stacks)
        for player in order:
            chance, left = chance * stacks[player] / left, left - stacks[player]
        for player, prize in zip(order, paid, strict=True):
            worth[player] += chance * prize
    shares = prizes.split_by_icm(stacks, paid)
    assert sum(shares) == sum(paid)
    assert all(abs(share - exact) < 100 for share, exact in zip(shares, worth, strict=True))


@pytest.mark.parametrize("players", range(2, 11))
def test_an_icm_split_of_equal_stacks_is_in_whole_chips_and_the_odd_ones_go_to_the_first(players):
    paid = [100 * chips for chips in (5_000_000_003, 300, 200, 7)]
    each, odd = divmod(sum(paid[:players]) // 100, players)
    shares = prizes.split_by_icm([123_400] * players, paid)
    assert shares == [100 * (each + (at < odd)) for at in range(players)]


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"payouts": (50, 40)}, "add up to 90%"),
        ({"payouts": (40, 60)}, "largest payout first"),
        ({"payouts": (10,) * 10}, "10 payouts for 6 seats"),
        ({"rebuys_until": 3}, "before the last level"),
        ({"levels": ()}, "0 levels"),
        ({"levels": (Level(10, 20), Level(20, 40))}, "Level 1: it needs one length"),
        ({"levels": (Level(30, 20),)}, "Level 1: the small blind"),
        ({"bounty": 1000}, "part of each entry"),
        ({"add_on": -1}, "out of range"),
        ({"add_on": 500, "levels": (Level(10, 20),)}, "between two levels"),
        ({"game": "blackjack"}, "has no tournaments"),
    ],
)
def test_a_tournament_that_cannot_be_played_is_refused_with_its_cause(request_, cause):
    with pytest.raises(InputError, match=cause):
        tournament(**request_)


def against_computers():
    bench = Bench("holdem", (), seats=2, tournament=TournamentRequest(LEVELS))
    bench.do("Ada", "sit 1", "bot easy", "start", "fold")
    return bench


def test_proposing_a_split_agrees_to_nothing():
    bench = tournament(FOUR[:2], stacks=(1490, 510))
    bench.fold_round()
    bench.do("Ada", bench.controls("Ada")["Propose a split by chips"])
    assert "Ada 1,500, Bo 500" in bench.view("Ada").prompt
    bench.do("Bo", bench.controls("Bo")["Agree to split"])
    assert state(bench).state == "running"
    bench.do("Ada", bench.controls("Ada")["Agree to split"])
    assert standings(bench) == [("Ada", 1, 1500), ("Bo", 2, 500)]
    assert (state(bench).prizes, state(bench).lines[-1]) == ((1500, 500), "Prizes 1,500 · 500")


@pytest.mark.parametrize("command", ["split propose icm", "split icm"])
def test_against_computers_the_amounts_are_shown_before_a_split_ends_it(command):
    bench = against_computers()
    bench.do("Ada", command)
    assert (state(bench).state, "Ada 990" in bench.view("Ada").prompt) == ("running", True)
    bench.do("Ada", bench.controls("Ada")["Agree to split"])
    assert state(bench).state == "finished"


def test_a_yes_to_amounts_that_have_changed_agrees_to_nothing():
    bench = tournament(FOUR[:2])
    bench.fold_round()
    bench.do("Bo", "split chips")
    late = bench.controls("Ada")["Agree to split"]
    bench.let_fall_due("lapse")
    bench.let_fall_due("deal")
    bench.fold_round()
    bench.do("Bo", "split chips")
    assert (bench.refusal("Ada", late), state(bench).state) == ("bad_input", "running")


def two_are_out():
    bench = tournament(
        stacks=(1400, 1000, 800, 800), deck=f"As Kd Qd 4d Ah Kh Qh 4h {BOARD}", payouts=(50, 30, 20)
    )
    for name, move in (("Cy", "allin"), ("Di", "allin"), ("Ada", "call"), ("Bo", "fold")):
        bench.do(name, move)
    return bench


@pytest.mark.parametrize("in_a_hand", [False, True])
def test_closing_a_tournament_decides_it_once_as_the_host_was_told(in_a_hand):
    bench = two_are_out()
    if in_a_hand:
        bench.let_fall_due("deal")
    outcome = "Ada wins the tournament: 2,000 to Ada, 1,200 to Bo, 400 to Cy and 400 to Di."
    assert outcome in bench.view("Ada").table.host_controls[-1].confirm
    bench.do("Ada", "close")
    assert standings(bench) == [("Ada", 1, 2000), ("Bo", 2, 1200), ("Cy", 3, 400), ("Di", 3, 400)]
    assert [net for _, _, net in bench.ledger().values()] == [1000, 200, -600, -600]
    assert (state(bench).prizes, outcome in bench.view(None).prompt) == ((2000, 1200, 400, 400), True)


def test_a_tournament_that_a_release_closed_undecided_keeps_its_ledger_and_shows_no_prizes():
    bench = two_are_out()
    bench.table = replace(bench.table, closed=True)
    assert (bench.ledger()["Cy"][2], standings(bench)[2], state(bench).prizes) == (-1000, ("Cy", 3, 0), ())


def test_a_finished_tournament_is_never_paused():
    bench = tournament(FOUR[:2])
    bench.fold_round()
    bench.do("Ada", "pause", "split chips")
    bench.do("Bo", "split chips")
    assert bench.view("Bo").prompt.startswith("The prizes are split")
    assert ("Pause" in bench.controls("Ada"), bench.refusal("Ada", "pause")) == (False, "bad_input")


def test_a_computer_with_chips_plays_on_and_a_removed_person_s_chips_are_said_to_stay():
    bench = Bench("holdem", tournament=TournamentRequest(LEVELS))
    bench.do("Ada", "bot easy", "start", "remove Bo")
    assert "chips stay" in bench.notices()[-1]
    assert not [text for text in bench.controls("Ada") if text.startswith("Remove")]
    assert bench.refusal("Ada", "remove Chip") == bench.refusal("Ada", "remove Bo") == "bad_input"


@pytest.mark.parametrize("command", ["split propose chips", "name Anything", "straddle off", "leave"])
def test_someone_who_was_removed_can_neither_stop_the_hands_nor_write_in_the_chat(command):
    bench = tournament(FOUR[:2])
    bench.do("Ada", "remove Bo")
    assert bench.refusal("Bo", command) == "removed"


def test_someone_who_was_removed_never_becomes_the_host():
    bench = Bench("holdem", ("Bo", "Ada", "Cy"), tournament=TournamentRequest(LEVELS))
    bench.do("Ada", "start")
    bench.fold_round()
    bench.do("Cy", "sitout")
    bench.do("Ada", "remove Bo", "leave")
    assert (bench.table.host, bench.refusal("Bo", "admit Bo")) == ("Ada", "removed")


def test_playing_again_leaves_the_others_their_chat_and_the_winner_s_line():
    bench = tournament(FOUR[:2], deck=f"As 4d Ah 4h {BOARD}")
    bench.all_in()
    bench.table = with_next_table(bench.table, Actor("Ada", "Ada"), "next")
    bench.do("Bo", "say well played")
    view = bench.view("Bo")
    assert (view.table.next_table, view.prompt.startswith("Ada wins the tournament")) == ("next", True)


def test_a_bounty_goes_to_the_winner_of_the_last_pot_that_its_player_was_in():
    # Bo wins the main pot and is the shortest but for Cy. Ada wins the side pot, which puts Di out.
    bench = tournament(stacks=(2000, 600, 400, 1000), deck=f"Kd As 4d Qd Kh Ah 4h Qh {BOARD}", bounty=100)
    bench.all_in()
    assert {one.name: one.bounties for one in state(bench).standings} == {
        "Ada": 100,
        "Bo": 100,
        "Cy": None,
        "Di": None,
    }
    bench.do("Ada", "close")
    assert state(bench).prizes == (2340, 1260)
    assert [bench.ledger()[name][2] for name in FOUR] == [460, 1540, -1000, -1000]


def test_those_who_share_a_pot_share_its_bounty():
    bench = tournament(FOUR[:3], stacks=(1200, 1200, 600), deck=f"As Ad 4d Kh Kd 5h {BOARD}", bounty=25)
    bench.all_in()
    assert [one.bounties for one in state(bench).standings] == [13, 12, None]


def test_a_low_hand_wins_no_bounty():
    deck = "Kd As Qd Kh 4s Qh Td 5c 9s Th 6c 9d 2c 7d 8h Kc 3s"
    bench = tournament(FOUR[:3], "omaha8", stacks=(60, 60, 40), deck=deck, bounty=10)
    while bench.table.running:
        name = bench.table.dealt[bench.table.round.actor].id
        verbs = {one.verb: one for one in bench.view(name).options}
        bench.do(name, f"raise {verbs['raise'].max}" if "raise" in verbs else "call")
    assert [seat.stack for seat in bench.view(None).seats if seat] == [80, 80, 0]
    assert {one.name: one.bounties for one in state(bench).standings} == {"Ada": 10, "Bo": None, "Cy": None}


def test_whoever_is_put_out_by_the_seven_deuce_loses_their_bounty_to_its_winner():
    request = TournamentRequest(LEVELS, bounty=100)
    bench = Bench("holdem", FOUR[:3], "As 7d Qd Ah 2h Qh", rules={"seven_deuce": 50}, tournament=request)
    bench.set_stacks((1000, 1000, 30))
    bench.do("Ada", "start")
    bench.do("Cy", "fold")
    bench.do("Ada", "fold")
    assert bench.table.member("Cy").stack == 0
    assert {one.name: one.bounties for one in state(bench).standings} == {"Ada": None, "Bo": 100, "Cy": None}


def test_a_side_pot_that_goes_on_the_seven_deuce_saves_nobody_their_bounty():
    request, deck = TournamentRequest(LEVELS, bounty=100), "Kd 7h As Qh 2h Ad 2c 7d 9h 5c 3s"
    bench = Bench("holdem", FOUR[:3], deck, rules={"seven_deuce": 50}, tournament=request)
    bench.set_stacks((1000, 100, 110))
    bench.do("Ada", "start")
    bench.all_in()
    assert bench.table.member("Cy").stack == 0
    assert {one.name: one.bounties for one in state(bench).standings} == {"Ada": None, "Bo": 100, "Cy": None}


def test_an_add_on_gets_a_break_after_the_rebuys_and_is_taken_once():
    levels = (Level(10, 20, hands=1), Level(20, 40, hands=1), Level(30, 60))
    bench = tournament(FOUR[:2], levels=levels, rebuys_until=2, add_on=700)
    bench.fold_round()
    assert bench.refusal("Ada", "addon") == "bad_input"
    bench.let_fall_due("deal")
    bench.fold_round()
    stack = bench.ledger()["Ada"][1]
    bench.do("Ada", bench.controls("Ada")["Add on 700"])
    assert (bench.ledger()["Ada"][:2], state(bench).pool) == ((1700, stack + 700), 2700)
    assert bench.refusal("Ada", "addon") == "bad_input"
    bench.do("Ada", "endbreak")
    assert bench.refusal("Bo", "addon") == "bad_input"


@pytest.mark.parametrize("entrants", [2, 7, 23, 24, 27, 60, 100, 200])
def test_the_usual_prizes_fall_with_the_place_and_each_is_worth_more_than_an_entry(entrants):
    paid = prizes.by_place(entrants * 100_000, (), entrants)
    assert (sum(paid), paid) == (entrants * 100_000, sorted(paid, reverse=True))
    assert len(paid) == {2: 1, 7: 3, 23: 3, 24: 4, 27: 4, 60: 10, 100: 16, 200: 33}[entrants]
    assert paid[-1] > 100_000
