"""The coach away from the table. Hints and remarks come over the table's socket."""

from feltwork.calls.registry import Calls, call
from feltwork.coach.blackjack.index_drills import PREFIX
from feltwork.coach.blackjack.links import rules_in_link
from feltwork.protocol.coach import (
    CountAnswer,
    CountRequest,
    CountStep,
    CountVerdict,
    Drill,
    DrillAnswer,
    DrillKind,
    DrillRequest,
    DrillVerdict,
    GivenRules,
    Mistake,
    Progress,
    Review,
    SessionReview,
    StrategyChart,
)
from feltwork.room.lessons import Lessons, chart_of


class Coach(Calls):
    slow = True  # the first call on a computer compiles the odds

    @property
    def _lessons(self) -> Lessons:
        return Lessons(self.room, self.player.id)

    @call("GET /api/coach/chart", anyone=True, rules_in_query=rules_in_link)
    async def chart(self, rules: GivenRules = None) -> StrategyChart:
        self.caller.spend("charts")
        return await (self._lessons.chart(rules) if self.caller.player else chart_of(rules))

    @call("GET /api/coach/review")
    async def review(self) -> Review:
        return await self._lessons.review()

    @call("GET /api/coach/poker/review")
    async def poker_review(self, session: int | None = None) -> SessionReview:
        """Of the session with this `id`, or else of the last."""
        self.caller.spend("jobs")
        return await self._lessons.poker.review(session)

    @call("GET /api/coach/rounds/{number}")
    async def mistakes(self, number: int) -> tuple[Mistake, ...]:
        """Those made in one round of the history."""
        return await self._lessons.mistakes(number)

    @call("GET /api/coach/progress", rules_in_query=rules_in_link)
    async def progress(self, rules: GivenRules = None) -> Progress:
        """The kinds of drill, and the chart with what is mastered."""
        self.caller.spend("charts")
        return await self._lessons.progress(rules)

    @call("GET /api/coach/indices", rules_in_query=rules_in_link)
    async def index_drills(
        self, rules: GivenRules = None, kind: str = "", indices: str = ""
    ) -> tuple[DrillKind, ...]:
        self.caller.spend("charts")
        return await self._lessons.index_drills(rules, kind.removeprefix(PREFIX), indices)

    @call("GET /api/coach/poker/drills")
    async def poker_drills(self) -> tuple[DrillKind, ...]:
        """Without one's own mistakes, which are counted only once their drill is asked for."""
        return tuple(kind for kind in await self._lessons.poker.drills() if kind.total)

    @call("POST /api/coach/drill", rules_in_query=rules_in_link)
    async def drill(self, request: DrillRequest) -> Drill:
        """Of any kind, blackjack's or poker's."""
        return await self._lessons.drill(request)

    @call("POST /api/coach/drill/answer")
    async def answer_drill(self, answer: DrillAnswer) -> DrillVerdict:
        return await self._lessons.answer_drill(answer)

    @call("POST /api/coach/count", rules_in_query=rules_in_link)
    async def count(self, request: CountRequest) -> CountStep:
        """The first cards of a new shoe, or the first step of another kind of counting practice."""
        return await self._lessons.count(request)

    @call("POST /api/coach/count/answer")
    async def answer_count(self, answer: CountAnswer) -> CountVerdict:
        return await self._lessons.answer_count(answer)
