"""Messages on their way to sockets.

They go straight to the transport, those of one move in one write. Through ASGI, each would wake a task
and make a system call of its own. `docs/performance.md` has what that costs.
"""

import asyncio
import logging
from typing import cast

from fastapi import WebSocket

from feltwork.protocol import Message, Refused, View, encode
from feltwork.protocol.view_changes import ViewEncoder
from feltwork.room.admission import FINAL_CODES
from feltwork.server.socket_protocol import text_frame

_log = logging.getLogger(__name__)
_MOST_UNSENT_BYTES = 2**20


class Dispatcher:
    """Empties a server's outboxes together, so that what their views share is encoded once."""

    def __init__(self) -> None:
        self._waiting: list[Outbox] = []

    def add(self, outbox: "Outbox") -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        self._waiting.append(outbox)

    def _flush(self) -> None:
        waiting, self._waiting, encoder = self._waiting, [], ViewEncoder()
        for outbox in waiting:
            outbox.flush(encoder)


class Outbox:
    """A `Viewer`. A client that stops reading is dropped, and delays nobody."""

    def __init__(self, socket: WebSocket, *, only_changes: bool) -> None:
        self._transport = cast(asyncio.Transport, socket.state.transport)
        self._dispatcher = cast(Dispatcher, socket.app.state.dispatcher)
        self._messages: list[Message] = []
        self._only_changes, self._serial = only_changes, 0
        self._last_view: View | None = None
        self.dropped: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.turned_away = False

    def send(self, message: Message) -> None:
        if type(message) is Refused and message.code in FINAL_CODES:
            self.turned_away = True
        if not self.dropped.done():
            if not self._messages:
                self._dispatcher.add(self)
            self._messages.append(message)

    def drop(self) -> None:
        """What was sent before still goes out, and nothing after."""
        self.flush(ViewEncoder())
        if not self.dropped.done():
            self.dropped.set_result(None)

    def flush(self, encoder: ViewEncoder) -> None:
        messages, self._messages, transport = self._messages, [], self._transport
        if not messages or transport.is_closing():
            return
        try:
            frames = [text_frame(self._encoded(one, encoder)) for one in messages]
        except Exception:
            _log.exception("A message could not be encoded")
            transport.abort()
            return
        transport.write(b"".join(frames))
        if transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            transport.abort()

    def _encoded(self, message: Message, encoder: ViewEncoder) -> bytes:
        if not isinstance(message, View):
            return encode(message)
        last, self._last_view = self._last_view, message if self._only_changes else None
        if last is None:
            return encoder.whole(message)
        self._serial += 1
        return encoder.changes(last, message, self._serial)
