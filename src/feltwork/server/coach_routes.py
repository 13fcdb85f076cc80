"""The coach away from the table: the chart, and the caller's own review, drills and counting practice."""

from fastapi import APIRouter, Request, Response

from feltwork.coach.lessons import Lessons, chart_of
from feltwork.protocol.coach import CountAnswer, CountRequest, DrillAnswer, DrillRequest
from feltwork.room.lessons import lessons_for
from feltwork.server.calls import address_of, answer, body_of, caller, counters_of, room_of, token_of

router = APIRouter(prefix="/api/coach")


async def _lessons(request: Request) -> Lessons:
    return lessons_for(room_of(request).store, (await caller(request)).id)


@router.get("/chart")
async def chart(request: Request) -> Response:
    """For the rules in the query; with none, for those of the caller's own table."""
    counters_of(request).charts.spend(address_of(request))  # a stranger may ask, and new rules take solving
    rules = dict(request.query_params)
    if rules or not token_of(request):
        return answer(await chart_of(rules))
    return answer(await (await _lessons(request)).chart())


@router.get("/review")
async def review(request: Request) -> Response:
    return answer(await (await _lessons(request)).review())


@router.get("/progress")
async def progress(request: Request) -> Response:
    return answer(await (await _lessons(request)).progress(dict(request.query_params)))


@router.post("/drill")
async def drill(request: Request) -> Response:
    return answer(await (await _lessons(request)).drill(await body_of(request, DrillRequest)))


@router.post("/drill/answer")
async def answer_drill(request: Request) -> Response:
    return answer(await (await _lessons(request)).answer_drill(await body_of(request, DrillAnswer)))


@router.post("/count")
async def count(request: Request) -> Response:
    return answer(await (await _lessons(request)).count(await body_of(request, CountRequest)))


@router.post("/count/answer")
async def answer_count(request: Request) -> Response:
    return answer(await (await _lessons(request)).answer_count(await body_of(request, CountAnswer)))
