"""A table's WebSocket. It carries messages, and knows no rules."""

import asyncio
import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from msgspec import Struct

from feltwork.errors import FeltworkError, InputError
from feltwork.protocol import Command, Message, Refused, encode
from feltwork.room import Attachment
from feltwork.server.calls import caller, read_json, room_of, token_of

router = APIRouter()

MAX_UNSENT = 256
_TURNED_AWAY = 4400  # connecting again will not help
_TRY_AGAIN = 1013


class _Outbox:
    """Messages on their way to one client. One that stops reading is dropped, and delays nobody."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._queue: asyncio.Queue[Message | None] = asyncio.Queue()
        self._dropped = False

    def send(self, message: Message) -> None:
        if self._queue.qsize() >= MAX_UNSENT:
            self.drop()
        elif not self._dropped:
            self._queue.put_nowait(message)

    def drop(self) -> None:
        if not self._dropped:
            self._dropped = True
            self._queue.put_nowait(None)

    async def deliver(self) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while (message := await self._queue.get()) is not None:
                await self._socket.send_text(encode(message).decode())
            await self._socket.close(_TRY_AGAIN)


class _Identified(Struct):
    id: int | str | None = None


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    outbox = _Outbox(socket)
    try:
        player = await caller(socket) if token_of(socket) else None
        attachment = await room_of(socket).attach(table_id, player, outbox)
    except FeltworkError as error:
        with contextlib.suppress(WebSocketDisconnect):
            await socket.send_text(encode(Refused(None, error.code, error.message)).decode())
            await socket.close(_TURNED_AWAY if isinstance(error, InputError) else _TRY_AGAIN)
        return
    delivery = asyncio.create_task(outbox.deliver())
    try:
        await _receive_commands(socket, attachment, outbox)
    finally:
        delivery.cancel()
        await attachment.detach()


async def _receive_commands(socket: WebSocket, attachment: Attachment, outbox: _Outbox) -> None:
    while (frame := await socket.receive())["type"] == "websocket.receive":
        data = frame.get("text") or frame.get("bytes") or ""
        try:
            command = read_json(data, Command)
        except InputError as error:
            outbox.send(Refused(_id_in(data), "bad_message", error.message))
        else:
            await attachment.handle(command)


def _id_in(data: str | bytes) -> int | str | None:
    try:
        return read_json(data, _Identified).id
    except InputError:
        return None
