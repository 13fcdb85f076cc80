"""The caller's own history. No route here names a player, so none can reach anyone else's."""

from collections.abc import AsyncIterator, Iterator
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect

from feltwork.errors import InputError
from feltwork.history import History
from feltwork.history.formats.csv_values import read_whole
from feltwork.history.importing import add_rounds, check_size, reading_job
from feltwork.protocol.history import EXPORT_FORMATS, PAGE_SIZE
from feltwork.server.calls import answer, caller, room_of
from feltwork.server.turns import in_thread, one_at_a_time

router = APIRouter(prefix="/api/history", dependencies=one_at_a_time())


async def _piece_by_piece(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    while (piece := await in_thread(lambda: next(pieces, None))) is not None:
        yield piece


async def history_of(request: Request) -> History:
    return History(room_of(request).store, (await caller(request)).id)


@router.get("")
async def page_of_rounds(request: Request, page: str = "1", size: str = str(PAGE_SIZE)) -> Response:
    history = await history_of(request)
    return answer(await in_thread(history.page, read_whole(page, "page"), read_whole(size, "size")))


@router.get("/totals")
async def totals(request: Request) -> Response:
    return answer(await in_thread((await history_of(request)).totals))


@router.get("/rounds/{number}")
async def one_round(number: str, request: Request) -> Response:
    history = await history_of(request)
    return answer(await in_thread(history.round, read_whole(number, "round's number")))


@router.get("/export")
async def export(request: Request, format: str = "csv", empty: str = "") -> Response:
    history = await history_of(request)
    pieces = await in_thread(history.export, format, refuse_empty=empty == "refuse")
    kind = EXPORT_FORMATS[format]
    headers = {"Content-Disposition": f'attachment; filename="{kind.file_name}"', "Cache-Control": "no-store"}
    return StreamingResponse(_piece_by_piece(pieces), headers=headers, media_type=kind.media_type)


@router.post("/import")
async def import_file(request: Request) -> Response:
    """The body is the file itself."""
    history = await history_of(request)
    check_size(int(request.headers.get("content-length", 0)))
    data = bytearray()
    try:
        async for piece in request.stream():
            data += piece
            check_size(len(data))
    except ClientDisconnect:
        raise InputError("The file did not arrive whole. Send it again.") from None
    room, player_id = room_of(request), history.player_id
    most = room.limits.imported_rounds
    batches = await room.jobs.result(player_id, partial(reading_job, data, player_id, most))
    del data
    return answer(await in_thread(add_rounds, room.store, player_id, batches, most, in_parts=True))


@router.delete("")
async def wipe(request: Request) -> Response:
    return answer(await in_thread((await history_of(request)).wipe))
