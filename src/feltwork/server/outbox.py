"""Messages on their way to one socket.

They go straight to its transport, those of one move in one write. Through ASGI, each would wake a task
and make a system call of its own, which costs as much as the move itself.
"""

import asyncio
from typing import cast

from fastapi import WebSocket
from msgspec import Raw
from msgspec.structs import replace
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from feltwork.protocol import Message, Refused, TableView, View, encode
from feltwork.room.admission import FINAL_CODES

_MOST_UNSENT_BYTES = 2**20


class SocketProtocol(WebSocketsSansIOProtocol):
    """Uvicorn's own, which also lets the route have the transport."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.app_state = self.app_state | {"transport": transport}
        super().connection_made(transport)


class Outbox:
    """A `Viewer`. A client that stops reading is dropped, and delays nobody."""

    def __init__(self, socket: WebSocket) -> None:
        self._transport = cast(asyncio.Transport, socket.state.transport)
        self._loop = asyncio.get_running_loop()
        self._frames: list[bytes] = []
        self._surroundings: tuple[TableView | None, Raw] = (None, Raw(b"null"))
        self.dropped: asyncio.Future[None] = self._loop.create_future()
        self.turned_away = False

    def send(self, message: Message) -> None:
        if isinstance(message, Refused) and message.code in FINAL_CODES:
            self.turned_away = True
        if not self.dropped.done():
            if not self._frames:
                self._loop.call_soon(self._flush)
            self._frames.append(Frame(Opcode.TEXT, self._encoded(message)).serialize(mask=False))

    def drop(self) -> None:
        """What was sent before still goes out, and nothing after."""
        self._flush()
        if not self.dropped.done():
            self.dropped.set_result(None)

    def _encoded(self, message: Message) -> bytes:
        """A third of a view is the table's surroundings, which are usually those of the last."""
        if not isinstance(message, View):
            return encode(message)
        if message.table is not self._surroundings[0]:
            self._surroundings = (message.table, Raw(encode(message.table)))
        return encode(replace(message, table=self._surroundings[1]))

    def _flush(self) -> None:
        frames, self._frames = self._frames, []
        if frames and not self._transport.is_closing():
            self._transport.write(b"".join(frames))
            if self._transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
                self._transport.abort()
