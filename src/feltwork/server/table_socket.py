"""A table's WebSocket. It carries messages, and knows no rules."""

import asyncio
import contextlib
import json

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from feltwork.errors import FeltworkError, InputError, NotFoundError, UnknownPlayerError
from feltwork.protocol import Command, Refused
from feltwork.room import Attachment
from feltwork.room.limits import Allowances
from feltwork.server.calls import address_of, caller, counters_of, read_json, room_of, token_of
from feltwork.server.outbox import Outbox

router = APIRouter()

_TRY_AGAIN = 1013
_TURNED_AWAY = 4400  # connecting again will not help


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    outbox = Outbox(socket, only_changes=socket.query_params.get("views") == "changes")
    counters, closing_code = counters_of(socket), _TRY_AGAIN
    try:
        player = await caller(socket) if token_of(socket) else None
        who = player.id if player else address_of(socket)
        with counters.sockets.held_by(who):
            attachment = await room_of(socket).attach(table_id, player, outbox)
            try:
                await _Conversation(socket, outbox, attachment, counters.commands, who).hold()
            finally:
                await attachment.detach()
    except FeltworkError as error:
        outbox.send(Refused(None, error.code, error.message))
        if isinstance(error, NotFoundError | UnknownPlayerError):
            closing_code = _TURNED_AWAY
    finally:
        outbox.drop()
    # RuntimeError is how the server says that the socket has closed meanwhile.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        await socket.close(_TURNED_AWAY if outbox.turned_away else closing_code)


class _Conversation:
    def __init__(
        self, socket: WebSocket, outbox: Outbox, attachment: Attachment, commands: Allowances, who: str
    ) -> None:
        self._socket, self._outbox, self._attachment = socket, outbox, attachment
        self._commands, self._who = commands, who
        self._handling = asyncio.Lock()

    async def hold(self) -> None:
        """Until the client goes, or the table drops it."""
        listening = asyncio.create_task(self._listen())
        try:
            await asyncio.wait([listening, self._outbox.dropped], return_when=asyncio.FIRST_COMPLETED)
        finally:
            async with self._handling:  # never cut a command in half
                listening.cancel()

    async def _listen(self) -> None:
        while (frame := await self._socket.receive())["type"] == "websocket.receive":
            data = frame.get("text") or frame.get("bytes") or ""
            try:
                self._commands.spend(self._who)
                command = read_json(data, Command)
            except InputError as error:
                self._outbox.send(Refused(_id_in(data), error.code, error.message))
                await asyncio.sleep(0)  # a flood of these must not keep the other tables waiting
                continue
            async with self._handling:
                await self._attachment.handle(command)


def _id_in(data: str | bytes) -> int | str | None:
    """The id of a command that cannot be read, so that its sender is not left waiting."""
    # Python's own parser lets through what the strict one refuses, such as half of an emoji.
    with contextlib.suppress(ValueError, RecursionError, AttributeError):
        found = json.loads(data).get("id")
        if type(found) is int or (isinstance(found, str) and found.isprintable()):
            return found
    return None
