"""Top-ups, the time bank, and what carries over to the next night."""

import pytest

from feltwork.errors import InputError
from feltwork.table import Actor, Views, run
from feltwork.table.next_night import next_night, with_next_table
from tests.support.bench import Bench


@pytest.mark.parametrize(
    ("amounts", "bought"), [((100, 200), 1300), ((100, 0, 50), 1050), ((700, 700), 2005)]
)
def test_top_ups_in_one_hand_add_up_as_far_as_the_limit(amounts, bought):
    bench = Bench("holdem", ("Bo", "Ada"), max_stack=2000)
    bench.do("Ada", "deal", *(f"topup next {amount}" for amount in amounts))
    bench.fold_round()
    assert bench.ledger()["Ada"] == (bought, bought - 5, -5)


def test_a_second_top_up_is_offered_the_room_that_the_first_leaves_and_told_as_a_total():
    bench = Bench("holdem", ("Bo", "Ada"), max_stack=2000)
    bench.do("Ada", "deal", "topup next 100", "topup next 200")
    assert (bench.view("Ada").option("topup next").max, "300 in all" in bench.notices()[-1]) == (700, True)


def test_at_a_full_stack_top_up_stays_in_sight_and_says_why_not():
    bench = Bench("holdem", ("Bo", "Ada"))
    (control,) = bench.view("Ada").unavailable
    with pytest.raises(InputError, match="topped up to 1,000"):
        bench.do("Ada", control.verb)
    bench.do("Ada", "deal", "fold")
    assert (bench.view("Ada").unavailable, bench.view("Ada").option("topup").max) == ((), 5)


def test_a_top_up_at_the_limit_that_a_lost_hand_overtakes_says_how_much_room_there_is():
    bench = Bench("holdem", ("Bo", "Ada"))
    (control,) = bench.view("Ada").unavailable
    bench.do("Ada", "deal", "fold")
    with pytest.raises(InputError, match="room for 5 more"):
        bench.do("Ada", control.verb)
    assert bench.ledger()["Ada"] == (1000, 995, -5)


def test_blinds_changed_in_the_last_hand_carry_over():
    bench = Bench("holdem", ("Bo", "Ada"))
    bench.do("Ada", "deal", "rules small_blind=25 big_blind=50", "close")
    bench.table = next_night(with_next_table(bench.table, Actor("Ada", "Ada"), "next"))
    assert bench.view(None).rules["big_blind"] == 50


@pytest.mark.parametrize(("command", "left"), [("call", 59), ("fold", 59), ("say one moment", 50)])
def test_one_second_of_the_time_bank_costs_one_once_the_turn_is_over(command, left):
    bench = Bench("holdem", ("Ada", "Bo", "Cy"), time_bank=60)
    bench.do("Ada", "deal")
    bench.let_fall_due("bank")
    turn = bench.view("Cy").turn
    change = run(bench.table, Actor("Cy", "Cy"), command, turn, bench.chance, seconds_left={2: 9.0})
    assert Views(change.table).of("Cy").mine.bank == left
