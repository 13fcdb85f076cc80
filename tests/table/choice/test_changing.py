"""The game changes at one table: by the host's word, in a rotation, or as the button chooses."""

from collections import Counter
from decimal import Decimal

import pytest

from feltwork.errors import InputError
from feltwork.protocol.night import Level, TournamentRequest
from feltwork.room.formats import from_row, to_row
from feltwork.table import deadlines
from tests.support.mixes import deal, hands, offered, play_out, posted, table_of


def stakes(view, *names):
    return tuple(view.rules[name] for name in names or ("small_blind", "big_blind", "limit"))


def games(views):
    return [view.game for view in views]


def test_the_host_changes_the_game_and_the_stacks_and_the_ledger_stay():
    bench = table_of(3)
    hands(bench, 1)
    ledger = bench.ledger()
    bench.do("Ada", "game omaha")
    assert (bench.view("Bo").game, bench.ledger()) == ("omaha", ledger)
    assert stakes(deal(bench)) == (5, 10, "pot")
    assert len(bench.view("Bo").mine.hands[0].cards) == 4


def test_a_hand_ends_as_the_game_it_began_as_and_is_kept_as_that():
    bench = table_of(3)
    deal(bench)
    bench.do("Ada", "game Seven-Card Stud")
    assert (bench.view("Bo").game, bench.view("Bo").table.mix.next_game) == ("holdem", "stud")
    play_out(bench)
    assert games(hands(bench, 2)) == ["stud", "stud"]
    assert [one.view.game for one in bench.finishes if one.player == "Bo"] == ["holdem", "stud", "stud"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Bo", "game omaha"),
        ("Bo", "games horse"),
        ("Bo", "stakes stud ante=1"),
        ("Ada", "game"),
        ("Ada", "game blackjack"),
        ("Ada", "game holdem:half"),
        ("Ada", "games"),
        ("Ada", "games stud stud"),
        ("Ada", "games " + "horse " * 5),
        ("Ada", "stakes stud"),
        ("Ada", "stakes stud big_blind=5"),
        ("Ada", "stakes stud bring_in=500"),
    ],
)
def test_what_cannot_be_done_is_refused(name, text):
    assert table_of(3).refusal(name, text)


def test_a_blackjack_table_stays_one():
    bench = table_of(2, "blackjack", seats=2)
    assert offered(bench, "Ada") == []
    assert all(bench.refusal("Ada", text) for text in ("game holdem", "games horse", "bomb", "straddle on"))
    with pytest.raises(InputError):
        table_of(2, "blackjack", games=("holdem", "omaha"))


def test_a_rotation_gives_each_game_an_orbit_also_across_a_restart():
    bench = table_of(3, "omaha", games=("holdem", "omaha", "razz"))
    played = hands(bench, 4)
    bench.table = from_row(to_row(bench.table))
    played += hands(bench, 6)
    assert games(played) == ["omaha"] * 3 + ["razz"] * 3 + ["holdem"] * 3 + ["omaha"]
    assert [view.table.mix.hands_left for view in played[:4]] == [2, 1, 0, 2]
    assert [view.table.mix.next_game for view in played[:3]] == ["omaha", "omaha", "razz"]


def test_eight_game_has_hold_em_at_two_limits_each_for_its_own_stakes():
    bench = table_of(2)
    bench.do("Ada", "games 8-Game")
    assert [view.table.felt for view in hands(bench, 16)[::2]] == [
        bench_felt(game, rules)
        for game, rules in (
            ("tripledraw", LIMIT),
            ("holdem", LIMIT),
            ("omaha8", LIMIT),
            ("razz", STUD),
            ("stud", STUD),
            ("stud8", STUD),
            ("holdem", {}),
            ("omaha", {}),
        )
    ]


LIMIT = {"small_blind": 10, "big_blind": 20, "limit": "fixed"}
STUD = {"ante": 4, "bring_in": 6, "min_bet": 20}


def bench_felt(game, rules):
    return table_of(2, game, rules=rules).view(None).table.felt


def test_a_rotation_goes_on_after_a_game_that_the_host_puts_in():
    bench = table_of(2, games=("holdem", "omaha", "razz"))
    hands(bench, 3)
    bench.do("Ada", "game badugi")
    assert games(hands(bench, 3)) == ["badugi", "badugi", "razz"]
    bench.do("Ada", "games off")
    assert set(games(hands(bench, 4))) == {"razz"}


def test_fixed_limit_and_big_bet_games_each_keep_their_own_stakes():
    bench = table_of(3, rules={"run_twice": True})
    bench.do("Ada", "game badugi", "rules small_blind=25 big_blind=50", "game stud")
    assert stakes(bench.view(None), "ante", "bring_in", "min_bet") == (10, 15, 50)
    bench.do("Ada", "rules ante=5", "game omaha")
    assert stakes(bench.view(None), "small_blind", "big_blind", "ante", "run_twice") == (5, 10, 0, True)
    bench.do("Ada", "rules small_blind=1 big_blind=2", "game razz")
    assert stakes(bench.view(None), "ante", "bring_in", "min_bet") == (5, 15, 50)
    bench.do("Ada", "stakes tripledraw small_blind=50 big_blind=100")
    assert stakes(bench.view(None), "ante", "bring_in", "min_bet") == (20, 30, 100)
    bench.do("Ada", "game holdem")
    assert stakes(bench.view(None)) == (1, 2, "no")


@pytest.mark.parametrize("count", [2, 3, 5])
def test_the_big_blind_goes_round_unbroken_whatever_comes_between(count):
    bench = table_of(count, games=("holdem", "stud", "omaha", "draw"))
    bench.do("Ada", "bombs every=4")
    played = hands(bench, 2 * count + 1)
    bench.do("Ada", "game razz")
    played += hands(bench, 7 * count)
    bigs = [at for view in played for at, seat in enumerate(view.seats) if seat and seat.blind == "big"]
    assert len(bigs) > 2 * count
    assert bigs == [(bigs[0] + step) % count for step in range(len(bigs))]


def test_whoever_owes_a_blind_plays_stud_and_still_owes_it():
    bench = table_of(4)
    first = hands(bench, 1)[0]
    assert posted(first, "big") == "Bo"
    bench.do("Cy", "sitout")
    hands(bench, 1)
    bench.do("Cy", "back")
    bench.do("Ada", "game stud")
    assert "Cy" in hands(bench, 1)[0].dealt
    bench.do("Ada", "game holdem")
    assert [("Cy" in view.dealt, posted(view, "big")) for view in hands(bench, 3)] == [
        (False, "Ada"),
        (False, "Bo"),
        (True, "Cy"),
    ]


def test_a_game_that_cannot_seat_everyone_is_not_offered():
    bench = table_of(6, seats=9)
    assert {"draw", "stud"} <= set(offered(bench, "Ada"))
    bench.do("Gus", "sit")
    assert {"draw", "tripledraw", "stud"} & set(offered(bench, "Ada")) == {"stud"}
    assert bench.refusal("Ada", "game draw")


def test_a_rotation_passes_over_a_game_while_too_many_are_seated():
    bench = table_of(6, "draw", games=("draw", "holdem"), seats=7)
    assert games(hands(bench, 1)) == ["draw"]
    bench.do("Gus", "sit")
    assert set(games(hands(bench, 9))) == {"holdem"}
    bench.do("Gus", "leave")
    assert "draw" in games(hands(bench, 6))


def test_a_table_that_outgrows_its_one_game_goes_back_to_the_last():
    bench = table_of(6, "omaha", seats=9)
    bench.do("Ada", "game draw", "rules ante=2", "seats 8")
    assert games(hands(bench, 1)) == ["draw"]
    bench.do("Gus", "sit")
    (view,) = hands(bench, 1)
    assert (view.game, sum(map(bool, view.dealt))) == ("omaha", 7)


def chooser(bench):
    view = bench.view(None)
    return view.seats[view.table.mix.chooser].name


def test_the_button_alone_chooses_and_only_from_the_list():
    bench = table_of(4, games=("holdem", "omaha", "razz"), dealers_choice=True)
    deal(bench)
    assert chooser(bench) == "Ada"
    play_out(bench)
    hands(bench, 1)
    assert (chooser(bench), offered(bench, "Bo"), offered(bench, "Cy")) == (
        "Bo",
        ["holdem", "omaha", "razz"],
        [],
    )
    assert bench.refusal("Cy", "game omaha") == "not_host"
    assert bench.refusal("Bo", "game stud")
    bench.do("Bo", "game omaha")
    view = deal(bench)
    assert (view.game, view.seats[view.button].name) == ("omaha", "Bo")


def test_only_the_chooser_is_asked_and_only_until_they_choose():
    bench = table_of(4, dealers_choice=True)

    def asked():
        question = "It is your turn to choose the next game."
        return [name for name in ("Ada", "Bo", "Cy") if bench.view(name).prompt == question]

    hands(bench, 2)
    assert asked() == ["Bo"]
    bench.do("Bo", "game omaha")
    assert asked() == []


def test_the_choice_goes_round_at_stud_too():
    bench = table_of(3, "razz", dealers_choice=True)
    choosers = Counter()
    for _ in range(6):
        hands(bench, 1)
        choosers[chooser(bench)] += 1
    assert choosers == {"Ada": 2, "Bo": 2, "Cy": 2}


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_the_choice_does_not_wait_with_the_blinds(seats):
    bench = table_of(seats, games=("holdem", "stud"), dealers_choice=True)
    hands(bench, 1)
    choosers = []
    for hand in range(3 * seats):
        choosers.append(chooser(bench))
        bench.do(choosers[-1], "game holdem" if hand % 3 else "game stud")
        hands(bench, 1)
    assert len(set(choosers)) == seats
    assert choosers == choosers[:seats] * 3


def test_the_deal_waits_a_while_for_the_button_and_then_goes_on_without_a_choice():
    bench = table_of(3, dealers_choice=True)
    bench.do("Ada", "auto on")
    hands(bench, 1)
    (patient,), before = deadlines(bench.table), bench.table
    bench.do(chooser(bench), "game omaha")
    assert deadlines(bench.table)[0].share < patient.share
    bench.table = before
    bench.let_fall_due("deal")
    assert (bench.table.running, bench.view(None).game) == (True, "holdem")


def test_a_computer_player_on_the_button_takes_the_next_game_of_the_list():
    bench = table_of(1, games=("holdem", "omaha", "draw"), dealers_choice=True)
    bench.do("Ada", "bot easy")
    played = []
    for _ in range(4):
        played.append(deal(bench))
        while bench.table.running:
            bench.do("Ada", "fold") if "fold" in bench.verbs("Ada") else bench.let_fall_due("bot")
    assert [view.seats[view.button].bot is not None for view in played] == [True, False, True, False]
    assert games(played) == ["holdem", "holdem", "omaha", "omaha"]


def test_a_game_s_help_is_shown_for_its_first_hand_alone():
    played = hands(table_of(2, games=("holdem", "razz")), 7)
    assert [bool(view.table.mix.primer) for view in played] == [True, False, True, False, False, False, False]
    assert deal(table_of(2)).table.mix is None
    assert deal(table_of(2, "badugi")).table.mix.primer


LEVELS = (Level(25, 50, hands=3), Level(50, 100, big_blind_ante=100))


def test_a_tournament_s_levels_set_the_stakes_of_each_kind_of_game():
    bench = table_of(
        2, games=("holdem", "stud", "badugi"), stack=10_000, tournament=TournamentRequest(LEVELS)
    )
    holdem, _, stud, later_stud, badugi, _, later_holdem = hands(bench, 7)
    assert stakes(holdem) == (25, 50, "no")
    assert stakes(stud, "ante", "bring_in", "min_bet") == (20, 30, 100)
    assert stakes(later_stud, "ante", "bring_in", "min_bet") == (40, 60, 200)
    assert stakes(badugi, "small_blind", "big_blind", "big_blind_ante") == (100, 200, 0)
    assert stakes(later_holdem, "small_blind", "big_blind", "big_blind_ante") == (50, 100, 100)
    assert [one.tournament.level for one in bench.finishes if one.player == "Bo"] == [1, 1, 1, 2, 2, 2, 2]
    assert bench.refusal("Ada", "stakes stud ante=1")


def test_in_a_tournament_of_fixed_limit_games_the_big_blind_is_the_small_bet():
    bench = table_of(2, games="horse", stack=10_000, tournament=TournamentRequest(LEVELS))
    holdem, *_, razz = hands(bench, 5)
    assert stakes(holdem) == (25, 50, "fixed")
    assert stakes(razz, "ante", "bring_in", "min_bet") == (20, 30, 100)


def test_a_new_list_of_games_is_dealt_for_the_stakes_that_the_level_shows():
    bench = table_of(2, "stud", stack=10_000, tournament=TournamentRequest(LEVELS))
    hands(bench, 1)
    bench.do("Ada", "games choice")
    view = deal(bench)
    assert view.table.tournament.lines[0].startswith("Level 1: ante 20, bring-in 30, bets 100/200")
    assert stakes(view, "ante", "bring_in", "min_bet") == (20, 30, 100)


def test_stakes_in_hundredths_carry_over_to_every_game_and_to_the_books():
    cents = {"small_blind": "0.25", "big_blind": "0.50"}
    bench = table_of(3, rules=cents, stack=Decimal("20.50"), games=("holdem", "stud", "badugi"))
    hands(bench, 1)
    assert [(one.payer, one.to, one.amount) for one in bench.view(None).table.settle] == [
        ("Ada", "Bo", Decimal("0.25"))
    ]
    bench.do("Ada", "topup 0.15")
    assert bench.ledger()["Ada"] == (Decimal("20.65"), Decimal("20.40"), Decimal("-0.25"))
    stud = hands(bench, 3)[-1]
    assert stakes(stud, "ante", "bring_in", "min_bet") == (Decimal("0.20"), Decimal("0.30"), 1)
    bench.do("Ada", "stakes badugi small_blind=1 big_blind=2", "game badugi")
    assert bench.view(None).table.unit == Decimal("0.01")
    with pytest.raises(InputError):
        table_of(2, stack=Decimal("20.50"))
