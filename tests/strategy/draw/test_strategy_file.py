from math import comb

import pytest
from msgspec.structs import replace

from feltwork.bots.draw.training.deal import draw_odds
from feltwork.bots.draw.training.exploitability import exploitability
from feltwork.bots.draw.training.plans import solve
from feltwork.bots.draw.training.tree import grow
from feltwork.cards import parse_cards
from feltwork.games.draw import Category
from feltwork.strategy.draw import strategy_file
from feltwork.strategy.draw.abstraction import Node
from feltwork.strategy.draw.classes import CLASSES, MADE_CLASSES, class_category, dealt_class

STRATEGY = strategy_file.read_strategy()
# The deep plans take long to check, so those for other rules than the standard are left to the benchmark.
CHECKED = [plan for plan in STRATEGY.plans if plan.most_drawn == 3 or plan.depth < 50]


def test_the_file_is_under_two_megabytes():
    assert STRATEGY.format == strategy_file.FORMAT
    assert strategy_file.PATH.stat().st_size < 2_000_000


@pytest.mark.parametrize("plan", CHECKED, ids=lambda plan: f"{plan.depth:g}-antes-{plan.most_drawn}-cards")
def test_the_best_reply_wins_less_than_a_hundredth_of_an_ante(plan):
    assert 0 <= exploitability(plan, STRATEGY.deal) < 0.01


def test_the_best_reply_wins_the_whole_ante_from_a_plan_that_checks_and_folds():
    nodes, _ = grow(Node(6.0, 1))
    first_move = {
        node.path: (b"\xff" * CLASSES).ljust(CLASSES * len(node.moves), b"\0")
        for node in nodes
        if not node.over
    }
    timid = replace(STRATEGY.nearest_plan(6, 1), chapters=strategy_file.pack(first_move))
    assert exploitability(timid, STRATEGY.deal) == pytest.approx(1)


def test_the_solver_finds_a_plan_that_is_as_hard_to_exploit_as_asked():
    plan, _ = solve(Node(6.0, 3), STRATEGY.deal, goal=0.002)
    assert exploitability(plan, STRATEGY.deal) <= 0.002


def test_the_file_s_classes_are_dealt_as_often_as_real_hands():
    two_pair = [hand for hand in range(MADE_CLASSES) if class_category(hand) == Category.TWO_PAIR]
    assert sum(STRATEGY.deal.shares) == pytest.approx(1)
    assert sum(STRATEGY.deal.shares[hand] for hand in two_pair) * comb(52, 5) == pytest.approx(123_552)


@pytest.mark.parametrize(
    ("hand", "count", "margin"),
    # Flush draws of several heights share a class, so its pairs and high cards are only an average.
    [("9s 9h Kc 5d 4c", 3, 0.01), ("Js Jh Jd 8c 2d", 2, 1e-6), ("As Js 8s 4h 3s", 1, 0.11)],
)
def test_a_class_draws_much_as_each_of_its_hands_does(hand, count, margin):
    cards = parse_cards(hand)
    stored = STRATEGY.deal.draws[count][dealt_class(cards)]
    assert stored == pytest.approx(draw_odds([cards], count), abs=margin)
    assert sum(stored[-25:]) == pytest.approx(sum(draw_odds([cards], count)[-25:]), abs=0.005)
