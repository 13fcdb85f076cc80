"""What is counted of one hand, against hands that were worked out by reading them."""

import pytest

from feltwork.cards import DECK
from feltwork.games import replay
from feltwork.history.counts.conduct import FREQUENCIES, conduct_in, seat_names
from feltwork.history.counts.luck import luck_in
from feltwork.odds import equity
from tests.support.poker_decisions import TO_THE_TURN, record_of
from tests.support.poker_hands import after, called_down, dealt, random_hands

SIX = [" ".join(DECK[2 * at : 2 * at + 2]) for at in range(6)]  # the blinds are 0 and 1, and the button is 5
BOARD = "2c 3d 8h 9s Jc"


def played(hands, board, *actions, **settings):
    result = replay(record_of(hands, board, *actions, **settings))
    assert (result.refused, result.round.over) == (None, True)
    return result.round


def conduct(moves, hands=SIX, board="", **settings):
    """By seat: each chance that it had, with a `+` if it took it."""
    return {
        seat: " ".join(
            name + "+" * (did.taken >> bit & 1)
            for bit, name in enumerate(FREQUENCIES)
            if did.chances >> bit & 1
        )
        for seat, did in conduct_in(played(hands, board, *moves.split(", "), **settings)).items()
    }


def test_a_walk_is_no_chance_and_each_late_seat_could_have_stolen():
    found = conduct("2 fold, 3 fold, 4 fold, 5 fold, 0 fold")
    assert found == {1: ""} | dict.fromkeys((2, 3), "vpip pfr") | dict.fromkeys((4, 5, 0), "vpip pfr steal")


def test_only_the_first_raiser_folds_to_a_three_bet():
    found = conduct("2 fold, 3 fold, 4 raise 30, 5 call, 0 raise 120, 1 fold, 4 fold, 5 fold")
    assert [found[seat] for seat in (4, 5, 0, 1)] == [
        "vpip+ pfr+ fold_to_three_bet+ steal+",
        "vpip+ pfr three_bet",
        "vpip+ pfr+ three_bet+",
        "vpip pfr",
    ]


def test_a_fold_to_a_cold_four_bet_is_none_to_the_three_bet():
    assert (
        conduct("2 raise 30, 3 raise 90, 4 raise 250, 5 fold, 0 fold, 1 fold, 2 fold, 3 fold")[2]
        == "vpip+ pfr+"
    )


def test_a_limper_or_a_straddle_leaves_nothing_to_steal_and_a_straddle_is_no_raise():
    assert conduct("2 call, 3 fold, 4 fold, 5 raise 50, 0 fold, 1 fold, 2 fold")[5] == "vpip+ pfr+"
    found = conduct("3 fold, 4 fold, 5 raise 60, 0 fold, 1 fold, 2 fold", straddle=True)
    assert (found[4], found[5], found[2]) == ("vpip pfr", "vpip+ pfr+", "vpip pfr three_bet")


def test_whoever_cannot_raise_has_no_chance_to_three_bet():
    found = conduct("1 allin, 0 call", ["As Ah", "Kh Qd"], BOARD, stacks=[1000, 200])
    assert found == {0: "vpip+ pfr showdown+ showdown_won+", 1: "vpip+ pfr+ steal+ showdown+ showdown_won"}


@pytest.mark.parametrize(
    ("flop", "later"),
    [
        (
            "1 check, 2 bet 50, 5 fold, 1 fold",
            ["fold_to_continuation_bet+", "continuation_bet+", "fold_to_continuation_bet+"],
        ),
        (
            "1 check, 2 bet 50, 5 raise 150, 1 fold, 2 fold",
            ["", "continuation_bet+", "fold_to_continuation_bet"],
        ),
        ("1 check, 2 check, 5 bet 50, 1 fold, 2 fold", ["", "continuation_bet", ""]),
        ("1 bet 50, 2 raise 150, 5 fold, 1 fold", ["", "", ""]),
    ],
)
def test_a_continuation_bet_is_the_raisers_first_on_the_flop(flop, later):
    found = conduct(f"2 raise 30, 3 fold, 4 fold, 5 call, 0 fold, 1 call, {flop}")
    assert [" ".join(name for name in found[seat].split() if "contin" in name) for seat in (1, 2, 5)] == later
    assert [seat for seat in found if found[seat].endswith("showdown")] == [1, 2, 5]


def test_in_stud_the_bring_in_is_not_voluntary_and_a_completion_is_a_raise():
    found = conduct("0 bringin, 1 complete, 0 fold", ["As Ah 2c", "Kh Qd Ks"], game="stud")
    assert found == {0: "vpip pfr", 1: "vpip+ pfr+"}


@pytest.mark.parametrize(
    "names",
    [
        ["Big blind", "Button"],
        ["Small blind", "Big blind", "Early", "Middle", "Cutoff", "Button"],
        ["Small blind", "Big blind", "Early", "Early", "Early", "Middle", "Middle", "Cutoff", "Button"],
    ],
)
def test_seats_are_named_from_the_button(names):
    hands = [" ".join(DECK[2 * at : 2 * at + 2]) for at in range(len(names))]
    assert list(seat_names(replay(record_of(hands, "")).round).values()) == names


def test_an_all_in_counts_at_its_exact_share_of_each_pot():
    hands = ["As Ks", "Qh Qd", "7c 7d"]
    luck = luck_in(played(hands, BOARD, "2 allin", "0 allin", "1 call", stacks=[500, 1000, 100]), 0)
    main, side = equity(hands).equity[0], equity(hands[:2], dead=hands[2]).equity[0]
    assert luck[0] == -round(30_000 * main + 80_000 * side)
    assert abs(sum(luck.values())) <= 1


def test_an_all_in_on_the_river_has_no_luck():
    river = (*TO_THE_TURN, "0 check", "1 check", "0 allin", "1 call")
    assert luck_in(played(["As Ks", "Qh Qd"], BOARD, *river), 0) == {}


def test_at_draw_the_players_own_draw_is_averaged():
    actions = ("0 allin", "1 call", "0 discard 2h", "1 pat")
    round = played(["As Js 8s 4s 2h", "9h 9d 9c Kd 3c"], "Ks", *actions, game="draw")
    assert luck_in(round, 0) == {0: 200_000 - 42_857}  # 9 spades of 42 cards


def test_at_hi_lo_each_half_is_averaged():
    """Quad kings win the high. The low comes with a 3, 4, 5 or 6, of which 16 are left among 40 cards."""
    round = played(["As 2s Td Jd", "Kh Kd Qc Qh"], "Ks Kc 7h 8d 9c", *TO_THE_TURN, "0 bet 20", "1 raise 80",
                   "0 call", game="omaha8", stacks=[90, 90], limit="pot")  # fmt: skip
    assert luck_in(round, 0) == {0: -3600, 1: 3600}


def test_in_stud_the_up_cards_of_a_folded_hand_are_dead():
    round = dealt("razz", ["As 2s 3s", "4h 5h 6h", "Kd Kc 7d"], "8c Qc 9c Qd", stacks=[4, 100, 100])
    round = after(round, "bringin", "call", "raise", "fold")
    share = equity(["As2s3s", "4h5h6h"], dead="7d", game="razz", seed=0).equity[0]
    assert round.players[0].won - luck_in(round, 0)[0] == pytest.approx(share * round.pot, abs=1)


def test_each_board_of_a_bomb_pot_is_averaged():
    round = dealt("holdem", ["Kd Kc", "Ad Ac"], "Ks 7h 2c As 8d 3c 9h 9d 4s 4h", bomb_pot=20, boards=2)
    round = after(called_down(round, until="turn"), "allin", "call")
    # The kings have one half, unless the last ace comes: 1 card of 40.
    assert luck_in(round, 0) == {0: 250, 1: -250}


def test_of_three_draws_the_last_is_averaged():
    round = dealt("tripledraw", ["Ks 7h 4d 3c 2s", "9s 8d 6c 4s 2d"], "Kh Kd 5s", stacks=[10, 10])
    round = after(round, "call", "discard Ks", "pat", "discard Kh", "pat", "discard Kd", "pat")
    # A five, six, eight or nine wins: 13 of the 40 cards that were not seen.
    assert luck_in(round, 0) == {0: 2000 - 650}


@pytest.mark.parametrize("game", ["stud8", "shortdeck", "deuce", "badugi"])
def test_luck_is_never_more_than_the_pot_and_what_one_gains_the_others_lose(game):
    lucky = [(round, luck) for round in random_hands(game, 4, sizes=(8, 15)) if (luck := luck_in(round, 0))]
    assert lucky
    for round, luck in lucky:
        assert max(map(abs, luck.values())) <= round.pot
        assert round.variant.has_draw or abs(sum(luck.values())) <= len(luck)


def test_running_it_twice_leaves_the_worth_of_an_all_in_as_it_is():
    hands = ["As Ks", "Qh Qd"]
    round = played(hands, "", "1 allin", "0 call", "0 twice", "1 twice", run_twice=True)
    assert round.second_board
    assert round.players[0].won - luck_in(round, 0)[0] == pytest.approx(
        200_000 * equity(hands).equity[0], abs=1
    )
