"""The Independent Chip Model, at one table and at many."""

from itertools import permutations

import numpy as np
import pytest
from msgspec.structs import replace

from feltwork.coach.poker.decisions import decision_now
from feltwork.errors import InputError
from feltwork.odds import Solver
from feltwork.odds.poker.advice import advise
from feltwork.odds.poker.advice.spots import spot_and_line
from feltwork.protocol.night import Elsewhere
from feltwork.strategy.poker.icm import shares, worth
from tests.support.facing import facing

TWELVE_PAID = (300, 200, 120, 80, 60, 50, 40, 30, 30, 30, 30, 30)
BUBBLE = Elsewhere(players=9, chips=1500, shortest=(5, 10, 20))


@pytest.mark.parametrize("stacks", [[50, 25, 15, 7, 3], [10**6, 1, 1, 40, 9000]])
def test_the_worth_of_chips_is_that_of_every_order_of_finishing(stacks):
    prizes, expected = (50, 30, 20), np.zeros(5)
    for order in permutations(range(5), 3):
        left = [sum(stacks) - sum(stacks[one] for one in order[:at]) for at in range(3)]
        expected[list(order)] += np.prod([stacks[one] for one in order] / np.array(left)) * np.array(prizes)
    assert worth(np.array([stacks], float), prizes)[0] == pytest.approx(expected, abs=1e-7)
    assert worth(np.array([stacks[:2]], float), prizes, stacks[2:])[0] == pytest.approx(expected[:2])


def test_a_field_of_two_hundred_shares_out_all_the_prizes():
    parts = shares(range(1, 201), range(33, 0, -1))
    assert sum(parts) == pytest.approx(1, abs=1e-10)
    assert parts == sorted(parts)


@pytest.mark.parametrize(
    ("own", "moves", "board", "stack"),
    [
        ("AhJc", "fold, fold, allin", "", 150),
        ("9h3h", "fold, fold, call, check, " + "check, " * 4 + "allin", "Kd7c2h9s4d", 40),
    ],
)
def test_on_the_bubble_of_many_tables_it_folds_what_it_would_call_far_from_it(own, moves, board, stack):
    hand = facing(own, moves, board, (400, stack, 200, 200), prizes=TWELVE_PAID)
    far, near = [advise(replace(hand, elsewhere=one)) for one in (Elsewhere(70, 12_000), BUBBLE)]
    assert (far.prizes_count, far.likeliest.move) == (False, "call")
    assert (near.prizes_count, near.likeliest.move) == (True, "fold")


def test_a_player_at_another_table_counts_as_one_who_has_folded_at_this():
    moves, prizes = "fold, raise 30, call, bet 30, call, bet 40", (50, 30, 20)
    apart = facing("AsQh8d3c", moves, "Qd9h5h2c", (100, 100, 150), "omaha", prizes)
    together = facing("AsQh8d3c", f"fold, {moves}", "Qd9h5h2c", (100, 100, 25, 150), "omaha", prizes)
    one, other = advise(replace(apart, elsewhere=Elsewhere(1, 25))), advise(together)
    assert [rated.value for rated in one.moves] == pytest.approx([rated.value for rated in other.moves])
    assert one.moves != advise(apart).moves


def test_a_decision_at_many_tables_opens_in_the_solver_with_the_whole_field(hurried):
    hand = facing(
        "KsJh", "fold, call, check" + ", check" * 4, "Kd7c2h9s4d", (400, 60, 200), prizes=TWELVE_PAID
    )
    spot, _ = spot_and_line(replace(hand, elsewhere=BUBBLE))
    assert (len(spot.stacks), sum(spot.stacks) + spot.pot) == (12, 2160)
    assert Solver(spot).lines


@pytest.mark.parametrize("field", [Elsewhere(10**9, 5), Elsewhere(1, 5, (1, 2)), Elsewhere(3, -5)])
def test_an_address_with_an_impossible_field_is_refused(field):
    with pytest.raises(InputError, match="not a hand"):
        decision_now(replace(facing("KsJh", prizes=TWELVE_PAID), elsewhere=field))
