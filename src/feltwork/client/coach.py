"""The blackjack coach away from the table, as `client.coach`. Hints and remarks come over the table."""

from typing import TYPE_CHECKING, Any, Protocol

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
    Progress,
    Review,
    StrategyChart,
)

if TYPE_CHECKING:
    from feltwork.client.api import Api


class Coach(Protocol):
    """The first call on a computer may take some seconds, while the odds are compiled."""

    async def chart(self, rules: GivenRules = None) -> StrategyChart: ...

    async def review(self) -> Review: ...

    async def progress(self, rules: GivenRules = None) -> Progress:
        """The kinds of drill, and the chart with what is mastered."""

    async def drill(self, request: DrillRequest) -> Drill: ...

    async def answer_drill(self, answer: DrillAnswer) -> DrillVerdict: ...

    async def count(self, request: CountRequest) -> CountStep:
        """The first cards of a new shoe, for Hi-Lo practice."""

    async def answer_count(self, answer: CountAnswer) -> CountVerdict: ...


class RemoteCoach:
    def __init__(self, client: "Api") -> None:
        self._call = client.call

    async def chart(self, rules: GivenRules = None) -> StrategyChart:
        return await self._call("GET", "/api/coach/chart", StrategyChart, **_query(rules))

    async def review(self) -> Review:
        return await self._call("GET", "/api/coach/review", Review)

    async def progress(self, rules: GivenRules = None) -> Progress:
        return await self._call("GET", "/api/coach/progress", Progress, **_query(rules))

    async def drill(self, request: DrillRequest) -> Drill:
        return await self._call("POST", "/api/coach/drill", Drill, request)

    async def answer_drill(self, answer: DrillAnswer) -> DrillVerdict:
        return await self._call("POST", "/api/coach/drill/answer", DrillVerdict, answer)

    async def count(self, request: CountRequest) -> CountStep:
        return await self._call("POST", "/api/coach/count", CountStep, request)

    async def answer_count(self, answer: CountAnswer) -> CountVerdict:
        return await self._call("POST", "/api/coach/count/answer", CountVerdict, answer)


def _query(rules: GivenRules) -> dict[str, Any]:
    given = {"preset": rules} if isinstance(rules, str) else rules or {}
    return {name: str(value) for name, value in given.items()}
