"""Reports, equities and the counter's lab. They are answered in steps, and closing those stops the work."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from functools import partial
from typing import TypeAlias

from feltwork.calls.registry import MAX_JSON_BYTES, Calls, call
from feltwork.coach.blackjack import lab
from feltwork.coach.chances import chances_by_event
from feltwork.coach.jobs import JobStep, Report
from feltwork.coach.workers import POKER
from feltwork.odds.poker.equity.question import MAX_HANDS, equity_games
from feltwork.odds.poker.equity.running import answer_request
from feltwork.odds.poker.notation import MAX_LETTERS
from feltwork.odds.poker.range_grid import range_grid
from feltwork.protocol.documents import Document, ReportInfo, ReportRequest, Working
from feltwork.protocol.equity import AllInChances, EquityGame, EquityRequest, RangeGrid, RangeRequest
from feltwork.protocol.forms import MAX_FILE_BYTES
from feltwork.protocol.lab import LabRequest
from feltwork.reports import find_report, listed, run_report
from feltwork.store.threads import in_thread
from feltwork.table.view import view_for

_JobSteps: TypeAlias = AsyncGenerator[JobStep, None]


class Study(Calls):
    slow = True

    @call("GET /api/reports", anyone=True, queue=False)
    async def reports(self) -> list[ReportInfo]:
        """Those that a menu lists."""
        return listed()

    @call("POST /api/reports", most_bytes=2 * MAX_FILE_BYTES)
    def report(self, request: ReportRequest) -> AsyncGenerator[Document | Working, None]:
        """A report's document, again each time that it grows."""
        if find_report(request.address).costly:
            self.caller.spend("charts")
        return run_report(self.room, self.player, request, self.caller)

    @call("POST /api/equity", queue=False, most_bytes=MAX_JSON_BYTES + MAX_HANDS * MAX_LETTERS)
    def equity(self, request: EquityRequest) -> _JobSteps:
        return self._job(partial(answer_request, request))

    @call("GET /api/equity/games", anyone=True, queue=False)
    async def equity_games(self) -> list[EquityGame]:
        return equity_games()

    @call("POST /api/equity/range", anyone=True, queue=False, most_bytes=MAX_JSON_BYTES + MAX_LETTERS)
    async def range_grid(self, request: RangeRequest) -> RangeGrid:
        return await in_thread(range_grid, request)

    @call("GET /api/tables/{table}/chances", queue="chances")
    async def chances(self, table: str) -> AllInChances:
        """In the table's latest round, from the cards that a watcher sees."""
        self.caller.spend("jobs")
        view = view_for(await self.room.open_tables.load(table, self.player.id), None)
        return AllInChances(view.number, await asyncio.wrap_future(POKER.submit(chances_by_event, view)))

    @call("POST /api/lab/indices", queue=False)
    def lab_indices(self, request: LabRequest) -> _JobSteps:
        return self._job(partial(lab.indices, request))

    @call("POST /api/lab/bets", queue=False)
    def lab_bets(self, request: LabRequest) -> _JobSteps:
        return self._job(partial(lab.bets, request))

    @call("POST /api/lab/rules", queue=False)
    def lab_rules(self, request: LabRequest) -> _JobSteps:
        return self._job(partial(lab.rule_costs, request))

    def _job(self, work: Callable[[Report], object]) -> _JobSteps:
        """In another process. See `Jobs` for what the work may be."""
        self.caller.spend("jobs")
        return self.room.jobs.steps(self.player.id, work)
