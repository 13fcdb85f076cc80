"""What the rarer rules of casinos are worth, against the published tables."""

from itertools import product

import pytest
from msgspec.structs import replace

from feltwork import odds
from feltwork.games.blackjack import read_rules
from feltwork.odds.blackjack.exact.whole_game import _as_for_a_split, split
from feltwork.odds.simulation import read_chart, simulate
from feltwork.strategy.blackjack.chart_csv import write_chart
from tests.support.endless_shoe import endless_edge
from tests.support.paths import figures

BASE = {"decks": 8, "late_surrender": False}
every_rule = pytest.mark.parametrize(
    "effect", figures("counting")["effects"], ids=lambda one: str(one["set"])
)


@every_rule
def test_a_rule_is_worth_what_is_published(effect):
    base = BASE | effect.get("on", {})
    gain = odds.edge(read_rules(base | effect["set"])) - odds.edge(read_rules(base))
    assert gain == pytest.approx(effect["gain"], abs=effect["within"])


@pytest.mark.parametrize(
    "unusual",
    [
        {"hit_soft_17": True, "resplit_aces": True, "hit_split_aces": True, "original_bets_only": True},
        {"hole_card": "none", "original_bets_only": True},
        {"hole_card": "none", "early_surrender": "any"},
        {"naturals": False, "insurance": False},
    ],
)
def test_rules_that_share_a_split_give_it_the_same_value(unusual):
    rules, shoe = read_rules(BASE | unusual), (4,) * 9 + (16,)
    for card, up in product((1, 9), range(1, 11)):
        assert split(_as_for_a_split(rules, card, up), shoe, card, up) == split(rules, shoe, card, up)


@pytest.mark.parametrize("cards", [0, 5, 6, 7])
def test_in_an_endless_shoe_a_charlie_is_worth_what_plain_recursion_finds(cards):
    rules = replace(read_rules(BASE), decks=100_000, charlie=cards)
    assert odds.edge(rules) == pytest.approx(endless_edge(cards), abs=1e-6)


@every_rule
def test_the_simulator_wins_by_the_chart_what_the_solver_says(effect):
    rules = read_rules(BASE | effect["set"] | {"penetration": 0})
    report = simulate(8_000_000, rules, seed=1, workers=1)
    assert report.ev == pytest.approx(odds.edge(rules), abs=3 * report.standard_error)


def test_a_hand_that_may_surrender_early_is_valued_before_the_peek():
    rules = read_rules(BASE | {"early_surrender": "ten"})
    before, after = (odds.move_values(rules, "T,4", "T", legal=legal) for legal in (None, ["hit", "stand"]))
    assert before["hit"] < before["surrender"] == -0.5 < after["hit"]
    assert odds.chart(rules).move("T,4", "T", ["surrender", "decline"]) == "surrender"
    assert odds.chart(rules).move("T,2", "T", ["surrender", "decline"]) == "decline"


def test_one_card_short_of_a_charlie_the_chart_hits_what_it_would_stand_on():
    chart = odds.chart(read_rules({"charlie": 5}))
    moves = [chart.move(hand, "6", ["hit", "stand"]) for hand in ("T,3", "2,3,4,4", "A,2,3,4")]
    assert moves == ["stand", "hit", "hit"]
    assert read_chart(write_chart(chart)) == chart
