"""The counter's lab. Each answer takes seconds, so it is worked out in another process."""

from functools import partial

from fastapi import APIRouter, Request, Response

from feltwork.coach.blackjack import lab
from feltwork.protocol.lab import LabRequest
from feltwork.server.calls import body_of
from feltwork.server.streaming import streamed

router = APIRouter(prefix="/api/lab")


@router.post("/indices")
async def indices(request: Request) -> Response:
    return await streamed(request, partial(lab.indices, await body_of(request, LabRequest)))


@router.post("/bets")
async def bets(request: Request) -> Response:
    return await streamed(request, partial(lab.bets, await body_of(request, LabRequest)))


@router.post("/rules")
async def rules(request: Request) -> Response:
    return await streamed(request, partial(lab.rule_costs, await body_of(request, LabRequest)))
