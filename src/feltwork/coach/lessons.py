"""The coach away from the table, for one player. The sums are done in the coach's own threads."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from feltwork.coach.blackjack import counting
from feltwork.coach.blackjack.chart import strategy_chart
from feltwork.coach.blackjack.drills import Drills
from feltwork.coach.blackjack.review import recent_mistakes, round_mistakes
from feltwork.coach.registry import review
from feltwork.coach.workers import REVIEWER
from feltwork.games import RandomChance
from feltwork.history import History
from feltwork.protocol import RuleValue
from feltwork.protocol.coach import (
    CountAnswer,
    CountRequest,
    CountStep,
    CountVerdict,
    Drill,
    DrillAnswer,
    DrillRequest,
    DrillVerdict,
    GivenRules,
    Mistake,
    Progress,
    Review,
    StrategyChart,
)
from feltwork.store import Store

_Answer = TypeVar("_Answer")


async def chart_of(rules: GivenRules) -> StrategyChart:
    """The chart for these rules. It needs no player."""
    return await _in_turn(partial(strategy_chart, rules or {}))


class Lessons:
    """`usual_rules` gives the rules for a request that names none. It may block."""

    def __init__(self, store: Store, player_id: str, usual_rules: Callable[[], dict[str, RuleValue]]) -> None:
        self._usual_rules = usual_rules
        self._store, self._player_id = store, player_id
        self._history, self._chance = History(store, player_id), RandomChance()

    async def chart(self, rules: GivenRules = None) -> StrategyChart:
        return await chart_of(await self._rules(rules))

    async def review(self) -> Review:
        return await _in_turn(lambda: review(self._history))

    async def mistakes(self, number: int) -> tuple[Mistake, ...]:
        """Those made in one round of the history."""
        return await _in_turn(lambda: round_mistakes(self._history, number))

    async def progress(self, rules: GivenRules = None) -> Progress:
        chosen = await self._rules(rules)
        return await _in_turn(lambda: self._drills().progress(chosen))

    async def drill(self, request: DrillRequest) -> Drill:
        chosen = await self._rules(request.rules)
        return await _in_turn(lambda: self._drills().ask(chosen, request.kind, self._chance))

    async def answer_drill(self, answer: DrillAnswer) -> DrillVerdict:
        keep = partial(self._store.drills.keep, self._player_id)
        return await _in_turn(lambda: self._drills().mark(answer, keep))

    async def count(self, request: CountRequest) -> CountStep:
        return counting.first_step(await self._rules(request.rules), self._chance)

    async def answer_count(self, answer: CountAnswer) -> CountVerdict:
        return counting.mark(answer)

    def _drills(self) -> Drills:
        return Drills(self._store.drills.memories(self._player_id), partial(recent_mistakes, self._history))

    async def _rules(self, given: GivenRules) -> dict[str, RuleValue] | str:
        return given or await asyncio.to_thread(self._usual_rules)


async def _in_turn(job: Callable[[], _Answer]) -> _Answer:
    return await asyncio.wrap_future(REVIEWER.submit(job))
