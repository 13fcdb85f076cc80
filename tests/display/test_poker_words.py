"""The words that the terminal and the window share for pots, stacks, clocks and prizes."""

from decimal import Decimal

import pytest
from msgspec.structs import replace

from feltwork.display.night import tournament_lines
from feltwork.display.ring import cards_in_words, names_of, pots_in_words, stack_text
from feltwork.protocol.night import Level, TournamentRequest
from tests.support.bench import Bench
from tests.support.stud_scenes import stud_bench


def test_each_pot_names_who_can_win_it_in_the_fewest_words():
    bench = Bench("holdem", ("Ada", "Bo", "Cy", "Di", "Ed"), rules={"preset": "standard", "run_twice": True})
    bench.set_stacks((1000, 100, 200, 200, 1000))
    bench.do("Ada", "deal")
    bench.all_in()
    assert pots_in_words(bench.view("Ada")) == [
        ("Main pot: 500", "for everyone"),
        ("Side pot 1: 400", "for all but Bo"),
        ("Side pot 2: 1,600", "for you, Ed"),
    ]


@pytest.mark.parametrize(
    ("stack", "text"), [(1000, "33.3 BB"), (59, "1.9 BB"), (60, "2 BB"), (0, "0 BB"), (45_015, "1,500 BB")]
)
def test_a_stack_in_big_blinds_is_rounded_down(stack, text):
    assert stack_text(Decimal(stack), Decimal(30)) == text


def test_the_levels_clock_runs_on_the_screen_unless_the_table_is_paused():
    levels = (Level(10, 20, minutes=Decimal(10)), Level(20, 40))
    bench = Bench("holdem", tournament=TournamentRequest(levels))
    bench.do("Ada", "start")
    running = replace(bench.view("Ada"), level_seconds=600)
    bench.do("Ada", "pause")
    paused = replace(bench.view("Ada"), level_seconds=600)
    assert [
        tournament_lines(view, age)[0] for view, age in ((running, 61), (paused, 61), (running, 601))
    ] == [
        "Level 1: 10/20, 8:59 left",
        "Level 1: 10/20, 10:00 left",
        "Level 1: 10/20, last hand",
    ]


def test_a_newcomer_in_the_winners_seat_is_not_named_as_the_winner():
    bench = Bench("holdem", ("Ada", "Bo"))
    bench.do("Ada", "deal")
    bench.do("Bo", "fold")
    bench.do("Ada", "leave")
    bench.do("Cy", "sit")
    views = [bench.view(name) for name in ("Bo", "Cy")]
    assert views[1].you == 0
    assert [names_of(view, view.pots[0].winners) for view in views] == ["Ada", "Ada"]


def test_a_stud_hand_is_told_with_which_of_its_cards_show():
    own, other = (seat.hands[0] for seat in stud_bench("").view("Ada").seats[:2])
    assert cards_in_words(own) == "six of hearts showing, and ace of hearts and two of hearts face down"
    assert cards_in_words(other) == "king of clubs showing, and 2 face down"
