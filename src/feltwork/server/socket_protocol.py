"""Uvicorn's WebSocket protocol, made cheaper for thousands of sockets. So `pyproject.toml` bounds uvicorn."""

import asyncio
import math
import struct

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_WHOLE_TEXT = 0x81


def text_frame(text: bytes) -> bytes:
    """As a server sends it: RFC 6455, section 5.2."""
    if (size := len(text)) < 126:
        return struct.pack("!BB", _WHOLE_TEXT, size) + text
    if size < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, size) + text
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, size) + text


class SocketProtocol(WebSocketsSansIOProtocol):
    _heard_at = -math.inf

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.app_state = self.app_state | {"transport": transport}  # for the route's `Outbox`
        super().connection_made(transport)

    def send_receive_event_to_app(self) -> None:
        """Uvicorn pauses reading after every message. Only one that has to queue calls for that."""
        self._heard_at = self.loop.time()
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True  # or it would pause
            super().send_receive_event_to_app()
            self.read_paused = False

    def send_keepalive_ping(self) -> None:
        """The interval counts from the client's last message, which is as good as a pong."""
        wait = self._heard_at + (self.ping_interval or 0) - self.loop.time()
        if wait > 0:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # it forms a cycle with its buffers: see `collect_garbage`
