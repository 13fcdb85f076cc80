"""What a drill offers and calls right is what a table offers and hints, for the same cards and count."""

import random
import re
from collections import Counter
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from feltwork.cards import DECK, HIDDEN
from feltwork.coach.blackjack import count_grading, counting, hints
from feltwork.coach.blackjack.drills import Drills
from feltwork.coach.blackjack.index_drills import IndexDrills
from feltwork.games import RandomChance
from feltwork.games.blackjack import PRESETS, read_rules
from feltwork.protocol.coach import CountAnswer, DrillAnswer
from feltwork.strategy.blackjack.practice import Count, Plan, Practised, sum_of
from feltwork.strategy.blackjack.systems import SYSTEMS
from tests.support.drills import house, own
from tests.support.situations import view_after

UNUSUAL = [{"early_surrender": "any"}, {"preset": "european", "early_surrender": "ten"}, {"charlie": 5}]


def face_up(hand):
    return [card for card in hand.cards if card != HIDDEN]


def at_the_table(drill, given):
    """The view of a round in which the drill's cards were really dealt."""
    rules, hand, (up, *turned) = read_rules(given), list(own(drill).cards), face_up(house(drill))
    first, drawn = hand[: rules.player_cards], hand[rules.player_cards :]
    hole = turned or ["7c"] * (rules.hole_card != "none")
    deck, actions = " ".join([*first[:1], up, *first[1:], *hole, *drawn]), ["bet 100"] * rules.betting
    while True:
        view = view_after(deck, *actions, rules=given)
        asked = verbs(view)
        if "decline" in asked and asked != verbs(drill):
            actions.append("decline")
        elif actions.count("hit") < len(drawn):
            actions.append("hit")
        else:
            return replace(view, events=tuple(one for one in view.events if one.kind != "shuffle"))


def verbs(asking):
    return [option.verb for option in asking.options]


def pile_that_gives(true_count, view, tags, decks):
    on_table = [card for event in view.events for card in event.cards]
    for seed in range(100):
        shoe, pile = list((Counter(DECK * decks) - Counter(on_table)).elements()), []
        random.Random(seed).shuffle(shoe)
        for card in shoe:
            short = true_count - Count.after(pile + on_table, tags, decks).true
            if not short:
                return "".join(pile)
            if sum_of([card], tags) * short >= 0:
                pile.append(card)
    raise AssertionError(f"No pile gives a true count of {true_count}.")


def every_topic(drills_with, given, kind, seed):
    """A question on each topic, with the answers that are marked right."""
    memories, chance, keys = {}, RandomChance(seed), []
    while len(keys) == len(memories):
        drills = drills_with(memories)
        drill, kept = drills.ask(given, kind, chance), {}
        right = [do for do in verbs(drill) if drills.mark(DrillAnswer(drill.id, do), kept.__setitem__).right]
        keys += kept
        memories |= {key: SimpleNamespace(level=5, answered=1) for key in kept}
        yield drill, right


def check_the_index_drill(given, plan, seed):
    asked = every_topic(lambda memories: IndexDrills(memories, plan), given, f"indices-{plan.system}", seed)
    found = []
    for drill, right in asked:
        view, true_count = at_the_table(drill, given), int(re.search(r"count is (\S+)\.", drill.prompt)[1])
        seen = pile_that_gives(true_count, view, plan.tags, read_rules(given).decks)
        hint = count_grading.hint(view, seen, Practised(plan))
        assert drill.options == view.options, drill.prompt
        assert right == [line.do for line in hint.lines if line.best], drill.prompt
        found.append(drill)
    return found


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("preset", PRESETS)
def test_the_index_drills_right_answer_is_the_tables_hint(preset, system):
    assert len(check_the_index_drill(preset, Plan(system), seed=len(preset + system))) >= 5


@pytest.mark.parametrize("given", UNUSUAL, ids=str)
def test_the_index_drill_follows_the_table_under_unusual_rules(given):
    assert len(check_the_index_drill(given, Plan("hi-lo", indices="50"), seed=1)) >= 40


def test_to_stand_on_16_against_a_ten_is_drilled_with_three_cards_where_two_would_surrender():
    plan = Plan("hi-lo", indices="hard 16, T, stand, 0")
    for given, cards in (("casino", 3), ({"late_surrender": False}, 2)):
        drills = [drill for seed in range(4) for drill in check_the_index_drill(given, plan, seed)]
        assert {len(own(drill).cards) for drill in drills} == {cards}


@pytest.mark.parametrize("given", [*PRESETS, *UNUSUAL], ids=str)
def test_the_chart_drill_has_the_tables_buttons_and_takes_the_tables_hint(given):
    for drill, right in every_topic(Drills, given, "all", seed=1):
        view = at_the_table(drill, given)
        assert drill.options == view.options, drill.prompt
        assert hints.hint(view).lines[0].do in right, drill.prompt


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("decks", [1, 2, 6])
def test_a_true_count_that_the_counting_drill_takes_is_right_at_the_table(decks, system):
    step, dealt = counting.first_step({"decks": decks}, RandomChance(decks), "shoe", system), []
    while step:
        dealt += step.cards
        count = Count.after(dealt, SYSTEMS[system].tags, decks)
        near = range(round(count.running / count.decks) - 8, round(count.running / count.decks) + 9)
        verdicts = {n: counting.mark(CountAnswer(step.id, str(float(count.running)), n)) for n in near}
        taken = [said for said, verdict in verdicts.items() if verdict.right]
        assert taken
        assert all(map(count.allows, taken)), step.prompt
        step = verdicts[taken[0]].next
