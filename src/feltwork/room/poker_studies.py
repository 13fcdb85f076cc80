"""Work on a player's poker hands that goes on in the background: counting them, and the coach's review.

Each step is kept in the store as it is done, so a restart loses one at most.
"""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

from feltwork.coach.poker.kept_grades import count_round, count_some, keep, solve_round
from feltwork.coach.poker.leaks import leaks_in, next_to_review
from feltwork.coach.workers import BACKGROUND, STUDY
from feltwork.errors import FeltworkError
from feltwork.history import History
from feltwork.protocol.statistics import HandFilter, Leaks
from feltwork.store.poker_counts import HandCount
from feltwork.store.rounds import RoundRow
from feltwork.store.threads import in_thread
from feltwork.workers import WorkerEndedError

_Work: TypeAlias = Coroutine[Any, Any, None]
_Tasks: TypeAlias = dict[str, asyncio.Task[None]]  # by player


class PokerStudies:
    def __init__(self, spawn: Callable[[_Work], None]) -> None:
        self._spawn = spawn
        self._counting: _Tasks = {}
        self._reviewing: _Tasks = {}

    def count(self, history: History) -> asyncio.Future[None]:
        """It is done once no hand waits to be counted, and goes on if its asker stops waiting."""
        task = self._counting.get(history.player_id)
        if task is None or task.done():
            task = self._begin(self._counting, history, _count(history))
        return asyncio.shield(task)

    async def review(self, history: History, given: HandFilter) -> Leaks:
        """In place of any review of theirs that is under way. Returns how things stand as it begins."""
        found = await in_thread(leaks_in, history, given, reviewing=True)
        self.stop_review(history)
        self._begin(self._reviewing, history, self._review(history, given))
        return found

    def stop_review(self, history: History) -> None:
        if task := self._reviewing.pop(history.player_id, None):
            task.cancel()

    async def leaks(self, history: History, given: HandFilter) -> Leaks:
        return await in_thread(leaks_in, history, given, reviewing=history.player_id in self._reviewing)

    async def _review(self, history: History, given: HandFilter) -> None:
        await self.count(history)
        while rows := await in_thread(next_to_review, history, given):
            for row in rows:
                await in_thread(keep, history, [row], [await _solved(row)])

    def _begin(self, tasks: _Tasks, history: History, work: _Work) -> asyncio.Task[None]:
        task = tasks[history.player_id] = asyncio.create_task(work)

        async def see_out() -> None:
            try:
                await task
            finally:
                if tasks.get(history.player_id) is task:
                    del tasks[history.player_id]

        self._spawn(see_out())
        return task


async def _count(history: History) -> None:
    while rows := await in_thread(history.counts.waiting):
        await in_thread(keep, history, rows, await asyncio.wrap_future(STUDY.submit(count_some, rows)))


async def _solved(row: RoundRow) -> HandCount:
    try:
        return await asyncio.wrap_future(BACKGROUND.submit(solve_round, row))
    except WorkerEndedError:
        raise
    except FeltworkError:  # a hand that the coach cannot read must not hold up the rest
        return await asyncio.wrap_future(BACKGROUND.submit(count_round, row, ()))
