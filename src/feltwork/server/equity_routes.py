"""The equity calculator."""

from functools import partial

from fastapi import APIRouter, Request, Response

from feltwork.odds.poker.equity.running import answer_request
from feltwork.odds.poker.range_grid import range_grid
from feltwork.protocol.equity import EquityRequest, RangeRequest
from feltwork.server.calls import answer, body_of
from feltwork.server.streaming import streamed
from feltwork.server.turns import in_thread

router = APIRouter(prefix="/api/equity")


@router.post("")
async def equity(request: Request) -> Response:
    return await streamed(request, partial(answer_request, await body_of(request, EquityRequest)))


@router.post("/range")
async def grid(request: Request) -> Response:
    return answer(await in_thread(range_grid, await body_of(request, RangeRequest)))
