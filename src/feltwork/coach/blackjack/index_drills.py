"""Drills for indices: a hand, and a true count on one side of its index or the other."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from feltwork.coach.blackjack import count_words, phrases
from feltwork.coach.blackjack.drills import as_drill, move_in
from feltwork.coach.blackjack.grading import chart_cell
from feltwork.coach.blackjack.lab_setting import read_how_many
from feltwork.coach.blackjack.plans import indices_of, planned_move, system_named
from feltwork.coach.blackjack.spots import Given, Spot, rules_of_play
from feltwork.coach.blackjack.topics import after_a_hit, chart_topics
from feltwork.coach.question_ids import UnknownQuestionError, read_id, write_id
from feltwork.coach.repetition import Keep, Learner, Memory
from feltwork.errors import InputError
from feltwork.games import Chance
from feltwork.games.blackjack import BLACKJACK, Rules, read_rules
from feltwork.games.blackjack.moves import INSURANCE
from feltwork.protocol.coach import Drill, DrillAnswer, DrillKind, DrillVerdict
from feltwork.strategy.blackjack.counting import MAX_COUNT
from feltwork.strategy.blackjack.indices import Index
from feltwork.strategy.blackjack.practice import Plan, signed
from feltwork.strategy.blackjack.systems import SYSTEMS

PREFIX = "indices-"  # of a kind, before the system's name, and of a question's id
_AROUND = (-2, -1, -1, 0, 0, 1)  # the counts that are asked, from the index


class _Question(Struct, frozen=True, array_like=True):
    rules: dict[str, str]
    system: str
    key: str
    spot: Annotated[int, Meta(ge=0)]
    true_count: Annotated[int, Meta(ge=-MAX_COUNT, le=MAX_COUNT)]
    answered: int  # see `Learner.answered`
    indices: str = ""


class _Topic(Struct, frozen=True):
    index: Index
    spots: tuple[Spot, ...]  # in which the index decides the move


class IndexDrills:
    """`indices` says how many of a system's best are drilled.

    If it is empty, the system of the player's own `plan` has their indices, and any other the usual number.
    """

    def __init__(self, memories: Mapping[str, Memory], plan: Plan | None) -> None:
        self._learner, self._plan = Learner(memories), plan

    def kinds(self, given: Given, system: str, indices: str = "") -> tuple[DrillKind, ...]:
        """One system's progress, and every other's name: to find all their indices would take too long."""
        system = system_named(system)
        progress = self._progress(read_rules(given), self._plan_for(system, indices))
        return tuple(
            progress if name == system else DrillKind(PREFIX + name, one.title, 0, 0, "")
            for name, one in SYSTEMS.items()
        )

    def ask(self, given: Given, kind: str, chance: Chance, indices: str = "") -> Drill:
        rules, system = read_rules(given), system_named(kind.removeprefix(PREFIX))
        plan = self._plan_for(system, indices)
        if not (topics := _topics(rules, plan)):
            raise InputError("These rules give no indices to drill. Choose other rules.", "nothing_to_drill")
        key = self._learner.next_key(topics, chance)
        at = chance.below(len(topics[key].spots))
        counts = _counts_around(topics[key].index.index, rules, plan)
        true_count = counts[chance.below(len(counts))]
        spelled = {name: str(value) for name, value in BLACKJACK.spell_rules(rules).items()}
        asked = _Question(spelled, system, key, at, true_count, self._learner.answered(key), indices)
        drill = as_drill(PREFIX + write_id(asked), topics[key].spots[at], chance)
        prompt = f"The true count is {signed(true_count)}. {drill.prompt}"
        return replace(drill, prompt=prompt, facts=(_scope(rules, plan),))

    def mark(self, answer: DrillAnswer, keep: Keep) -> DrillVerdict:
        asked = read_id(answer.id.removeprefix(PREFIX), _Question)
        rules, plan = read_rules(asked.rules), self._plan_for(system_named(asked.system), asked.indices)
        topic = _topics(rules, plan).get(asked.key)
        if topic is None or asked.spot >= len(topic.spots):
            raise UnknownQuestionError
        spot = topic.spots[asked.spot]
        wanted = planned_move(spot, indices_of(rules, plan), asked.true_count)
        right = move_in(spot, answer.do) == wanted
        self._learner.learn(asked.key, asked.answered, right, keep)
        text = (
            f"{'Right' if right else 'Not quite'}. At {signed(asked.true_count)} the answer is "
            f"{phrases.move_name(wanted, spot).lower()}. {count_words.play_name(topic.index)}: "
            f"{count_words.advice(topic.index).lower()}."
        )
        return DrillVerdict(right, text, (), "", self._progress(rules, plan).text)

    def _plan_for(self, system: str, indices: str) -> Plan:
        if indices:
            return Plan(system, indices=str(read_how_many(indices)))
        own = self._plan and self._plan.system == system and self._plan.indices != "0"
        return Plan(system, indices=self._plan.indices) if self._plan and own else Plan(system)

    def _progress(self, rules: Rules, plan: Plan) -> DrillKind:
        return self._learner.progress(PREFIX + plan.system, SYSTEMS[plan.system].title, _topics(rules, plan))


def _counts_around(index: int, rules: Rules, plan: Plan) -> list[int]:
    """Those that a table can come to. With under a deck left, a running count of -1 is a true count of -2."""
    counts = [index + step for step in _AROUND if abs(index + step) <= MAX_COUNT]
    skips = rules.decks == 1 and not any(tag % 1 for tag in plan.tags)
    return [count for count in counts if not (skips and count == -1)]


def _scope(rules: Rules, plan: Plan) -> str:
    """`Hi-Lo, the best 22 indices, under the rules “Casino”.`"""
    number = len(indices_of(rules, plan))
    which = f"the best {number}" if plan.indices.isdecimal() else f"your own {number}"
    title = SYSTEMS[plan.system].title
    return f"{title}, {which} {'index' if number == 1 else 'indices'}, under {phrases.rules_name(rules)}."


@lru_cache(maxsize=32)
def _topics(rules: Rules, plan: Plan) -> dict[str, _Topic]:
    indices, topics = indices_of(rules, plan), {}
    rules = rules_of_play(BLACKJACK.spell_rules(rules))
    dealt = [spot for spots in chart_topics(rules)["all"].values() for spot in spots]
    against_an_ace = [spot for spot in dealt if len(spot.hand) == 2 and spot.dealer == ("As",)]
    # Where two cards surrender or double, an index to stand decides only after a hit.
    dealt += after_a_hit(rules)
    cells = list(map(chart_cell, dealt))
    for one in indices:
        if one.cell:
            spots = [spot for spot, cell in zip(dealt, cells, strict=True) if cell == one.cell]
        else:
            spots = [replace(spot, legal=INSURANCE) for spot in against_an_ace if rules.insurance]
        spots = [spot for spot in spots if _decides(one, spot, indices)]
        fewest_cards = min((len(spot.hand) for spot in spots), default=0)
        if spots := [spot for spot in spots if len(spot.hand) == fewest_cards]:
            key = f"index {plan.system} {one.hand} {one.up} {one.move} {one.index}"
            topics[key] = _Topic(one, tuple(spots))
    return topics


def _decides(index: Index, spot: Spot, indices: tuple[Index, ...]) -> bool:
    below, above = (planned_move(spot, indices, index.index + step) for step in (-1, 0))
    return below != above and index.move in (below, above)
