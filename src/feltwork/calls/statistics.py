"""The numbers of the caller's own poker. Each answer waits until all their hands are counted."""

from feltwork.calls.registry import Calls, call
from feltwork.history import History
from feltwork.history.statistics.summing import opponents_in, statistics_of
from feltwork.protocol.statistics import HandFilter, Leaks, Opponents, Statistics
from feltwork.store.threads import in_thread


class StatisticsCalls(Calls):
    slow = True

    @property
    def _history(self) -> History:
        return History(self.room.store, self.player.id)

    async def _counted(self) -> History:
        await self.room.studies.count(self._history)
        return self._history

    @call("POST /api/statistics")
    async def numbers(self, given: HandFilter) -> Statistics:
        return await in_thread(statistics_of, await self._counted(), given)

    @call("POST /api/statistics/opponents/{page}")
    async def opponents(self, given: HandFilter, page: int = 1) -> Opponents:
        return await in_thread(opponents_in, await self._counted(), given, page)

    @call("POST /api/statistics/leaks")
    async def leaks(self, given: HandFilter) -> Leaks:
        """In the hands that are reviewed so far."""
        return await self.room.studies.leaks(await self._counted(), given)

    @call("POST /api/statistics/review")
    async def review(self, given: HandFilter) -> Leaks:
        """It goes on in the background, until it is done or stopped, or the room closes."""
        self.caller.spend("jobs")
        return await self.room.studies.review(await self._counted(), given)

    @call("DELETE /api/statistics/review", queue=False)
    async def stop_review(self) -> None:
        self.room.studies.stop_review(self._history)
