"""High and low, and two boards: who takes each part of each pot."""

from decimal import Decimal

from feltwork.chips import to_amount
from tests.support.poker_hands import after, called_down, dealt, seen

LOW_BOARD = "2c 5d 7h Kd Qs"
KINGS, NUT_LOW, SAME_LOW = "Ks Kh 9s 9h", "As 3s Jh Jd", "Ah 3h Tc Td"


def pots(round):
    return [(pot.text, dict(zip(pot.winners, pot.shares, strict=True))) for pot in seen(round).pots]


def test_each_half_says_who_won_it_and_with_what():
    view = seen(called_down(dealt("omaha8", [KINGS, NUT_LOW], LOW_BOARD)))
    assert [(pot.text, pot.winners, pot.why, set(pot.cards)) for pot in view.pots] == [
        ("Pot (high)", (0,), "Three of a kind, kings", {"Ks", "Kh", "Kd", "Qs", "7h"}),
        ("Pot (low)", (1,), "Seven-five low", {"As", "3s", "2c", "5d", "7h"}),
    ]
    assert view.summary == (
        "High: Seat 0 wins 10 with three of a kind, kings. Low: Seat 1 wins 10 with a seven-five low."
    )


def test_a_quartered_pot_gives_its_odd_chips_to_the_high_and_then_to_the_earlier_seat():
    round = called_down(dealt("omaha8", [NUT_LOW, KINGS, SAME_LOW], LOW_BOARD, ante=3))
    assert pots(round) == [("Pot (high)", {1: 20}), ("Pot (low)", {0: 10, 2: 9})]
    assert sorted(round.shown) == [0, 1, 2]


def test_in_hundredths_the_odd_chip_is_a_hundredth():
    stakes = {"small_blind": "0.10", "big_blind": "0.25"}
    round = called_down(dealt("omaha8", [NUT_LOW, KINGS, SAME_LOW], LOW_BOARD, **stakes))
    assert pots(round) == [
        ("Pot (high)", {1: Decimal("0.38")}),
        ("Pot (low)", {0: Decimal("0.19"), 2: Decimal("0.18")}),
    ]


def test_a_low_takes_exactly_two_own_cards():
    round = called_down(dealt("omaha8", [KINGS, "As Jc Jh Jd"], "2c 3d 4h 5s Kd"))
    assert pots(round) == [("Pot", {0: 20})]
    assert "no low" in seen(round).summary


def test_a_side_pot_goes_whole_to_the_high_if_only_the_short_stack_has_a_low():
    round = dealt("omaha8", [KINGS, "Qh Qd Jc Js", NUT_LOW], LOW_BOARD, [100, 100, 15], limit="no")
    assert pots(after(round, "allin", "allin", "call")) == [
        ("Main pot (high)", {0: 23}),
        ("Main pot (low)", {2: 22}),
        ("Side pot 1", {0: 170}),
    ]


def test_a_hand_that_wins_neither_half_is_not_shown():
    round = called_down(dealt("omaha8", [KINGS, NUT_LOW, "4s 6s Tc Td"], LOW_BOARD))
    assert sorted(round.shown) == [0, 1]


def test_a_bomb_pot_has_no_blinds_and_starts_on_the_flop():
    round = dealt("holdem", ["As Ad", "Ks Kd", "Qs Qd"], bomb_pot=20, ante=1, straddle=True)
    view = seen(round, 0)
    assert (view.phase, len(view.board), view.pot, round.actor) == ("flop", 3, 60, 0)
    assert ([seat.blind for seat in view.seats], view.option("bet").min) == ([""] * 3, 10)


def two_boards(**table):
    later = "Ah 7c 2d  Kh 8c 3d  9s  9h  4c  4d"
    return dealt("holdem", ["As Ad", "Ks Kd", "Qs Jd"], later, bomb_pot=5, boards=2, **table)


def test_each_of_two_boards_takes_half_and_the_first_has_the_odd_chip():
    round = called_down(two_boards())
    assert (round.board, round.second_board) == (
        ("Ah", "7c", "2d", "9s", "4c"),
        ("Kh", "8c", "3d", "9h", "4d"),
    )
    assert pots(round) == [("Pot (first board)", {0: 8}), ("Pot (second board)", {1: 7})]
    assert sorted(round.shown) == [0, 1]


def test_two_boards_are_dealt_out_once_when_the_antes_put_everyone_all_in():
    round = two_boards(stacks=[3, 5, 5], run_twice=True)
    assert (round.over, list(map(to_amount, round.stacks))) == (True, [5, 8, 0])
