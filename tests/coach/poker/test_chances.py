"""The chances that are shown while an all-in's board is dealt."""

from feltwork.coach.chances import chances, is_running_out
from feltwork.display.playback import views_of
from tests.support.bench import Bench
from tests.support.luck import StackedChance


def told(deck, *runs):
    """By the cards on the boards, the chances of Ada's kings and Bo's aces, as a watcher sees the hand."""
    bench = Bench("holdem", ("Ada", "Bo"), rules={"preset": "standard", "run_twice": bool(runs)})
    bench.chance = StackedChance(f"Kd As Kc Ah {deck}")
    bench.do("Ada", "deal")
    bench.all_in()
    for answer in runs:
        bench.do(bench.to_act(), answer)
    steps = [view for view in views_of(bench.view(None)) if is_running_out(view)]
    return {(len(view.board), len(view.second_board)): chances(view) for view in steps}


def test_the_chances_follow_the_board_from_the_showing_of_the_hands_to_the_turn():
    # Two kings are 2 of the 44 cards that may come on the river.
    assert told("2c 7d 9s Jh 3c") == {(0, 0): {0: 19, 1: 81}, (3, 0): {0: 8, 1: 92}, (4, 0): {0: 5, 1: 95}}


def test_only_a_certainty_is_100():
    found = told("Ac 7h 9s Ad 3c")
    assert (found[3, 0], found[4, 0]) == ({0: 1, 1: 99}, {0: 0, 1: 100})


def test_on_a_second_board_the_first_ones_cards_cannot_come():
    assert told("Ks Kh 9s Jh 3c 2c 7d 9d Js 4c", "twice", "twice")[5, 4] == {0: 0, 1: 100}
