"""A WebSocket, spoken by the `websockets` library on a connection that uvicorn hands over.

Uvicorn's own wakes a task and makes a system call for each message, which doubles the cost of sending a move.
Here only the handshake goes through ASGI. The route finds the `Socket` in its state.
"""

import asyncio
import logging
import secrets
from collections import deque
from typing import Any, cast
from urllib.parse import unquote

from starlette.types import ASGIApp, Message
from websockets import CloseCode, Frame, Opcode, Request, Response, ServerProtocol, State

_log = logging.getLogger(__name__)
_LARGEST_MESSAGE = 256 * 1024  # below this, a message that is too long is answered; above it, cut off
_MOST_UNSENT_BYTES = 2**20
_PING_SECONDS = 45  # proxies cut a socket that is silent for a minute
_PONG_SECONDS = 20
_TEXT = Opcode.TEXT
_DATA = (_TEXT, Opcode.BINARY, Opcode.CONT)


class Sockets:
    """All of one port's."""

    def __init__(self, app: ASGIApp) -> None:
        self.app, self.loop = app, asyncio.get_running_loop()
        self.open: set[Socket] = set()
        self.tasks: set[asyncio.Task[None]] = set()
        self.stopping = False
        self._to_flush: list[Socket] = []

    def protocol(self, **_: object) -> "Socket":
        """Uvicorn calls this for each request to upgrade."""
        return Socket(self)

    def flush_soon(self, socket: "Socket") -> None:
        if not self._to_flush:
            self.loop.call_soon(self._flush)
        self._to_flush.append(socket)

    async def close(self, seconds: float) -> None:
        """Commands that are under way get this long to finish."""
        self.stopping = True
        for socket in list(self.open):
            socket.shut_down()
        if self.tasks:
            await asyncio.wait(self.tasks, timeout=seconds)
        for task in self.tasks:
            task.cancel()

    def _flush(self) -> None:
        sockets, self._to_flush = self._to_flush, []
        for socket in sockets:
            socket.flush()


class Socket(asyncio.Protocol):
    """A client that stops reading or answering is dropped, and delays nobody."""

    def __init__(self, sockets: Sockets) -> None:
        self._sockets, self._loop = sockets, sockets.loop
        self._protocol = ServerProtocol(max_size=_LARGEST_MESSAGE)
        self._received: deque[bytes | None] = deque()
        self._arrival: asyncio.Future[None] | None = None
        self._fragments, self._unsent = bytearray(), b""
        self._is_open = self._closed = False  # neither, during the handshake

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport, self._heard_at = cast(asyncio.Transport, transport), self._loop.time()
        self._sockets.open.add(self)
        self._keep_alive()
        if self._sockets.stopping:
            self.shut_down()

    def connection_lost(self, exc: Exception | None) -> None:
        self._sockets.open.discard(self)
        self._ping_timer.cancel()
        self._is_open = False
        self._deliver(None)
        vars(self._protocol).clear()  # it refers to itself: see `collect_garbage`

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        events = self._protocol.events_received()
        if not self._closed:
            self._heard_at = self._loop.time()
            for event in events:
                if isinstance(event, Frame):
                    self._take(event)
                elif isinstance(event, Request):
                    self._sockets.tasks.add(task := self._loop.create_task(self._serve(event)))
                    task.add_done_callback(self._sockets.tasks.discard)
        self._pass_on()

    async def receive(self) -> bytes | None:
        """The next message, or None once there will be no more."""
        if not self._received:
            self._transport.resume_reading()
            self._arrival = self._loop.create_future()
            await self._arrival
        return None if self._closed else self._received.popleft()

    def send(self, text: bytes) -> None:
        """What is sent before the event loop's next turn goes out in one write."""
        if self._is_open:
            if not self._unsent:
                self._sockets.flush_soon(self)
            self._unsent += Frame(_TEXT, text).serialize(mask=False)

    def flush(self) -> None:
        data, self._unsent, transport = self._unsent, b"", self._transport
        if data and not transport.is_closing():
            transport.write(data)
            if transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
                transport.abort()

    def close(self, code: int) -> None:
        """What was sent before still goes out, and nothing after."""
        if self._is_open and not self._transport.is_closing():
            self._protocol.send_close(code)
            self._pass_on()
            self._transport.resume_reading()  # for the client's own close
        self._is_open, self._closed = False, True
        self._deliver(None)

    def shut_down(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()

    def _pass_on(self) -> None:
        """What the library itself has to say."""
        if data := self._protocol.data_to_send():
            self._unsent += b"".join(data)
            self.flush()
            if not data[-1]:  # its sign for the end
                self._is_open = False
                self._transport.close()

    def _deliver(self, message: bytes | None) -> None:
        self._received.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    def _take(self, frame: Frame) -> None:
        if frame.opcode in _DATA:
            self._fragments += frame.data
            if frame.fin:
                if self._received:
                    self._transport.pause_reading()
                self._deliver(bytes(self._fragments))
                self._fragments.clear()

    def _keep_alive(self) -> None:
        wait = self._heard_at + _PING_SECONDS - self._loop.time()
        if wait <= -_PONG_SECONDS:
            self._transport.abort()
            return
        if wait <= 0 and self._is_open:
            self._protocol.send_ping(secrets.token_bytes(4))
            self._pass_on()
        wait = wait if wait > 0 else min(_PING_SECONDS, _PONG_SECONDS)
        self._ping_timer = self._loop.call_later(wait, self._keep_alive)

    async def _serve(self, request: Request) -> None:
        """Lets the app, with its guards, accept the connection or refuse it."""
        if not self._is_connecting:
            return
        response, status = self._protocol.accept(request), 403

        async def connect() -> Message:
            return {"type": "websocket.connect"}

        async def answer(message: Message) -> None:
            if message["type"] == "websocket.accept":
                self._respond(response)

        try:
            if response.status_code == 101:
                await self._sockets.app(self._scope(request), connect, answer)
            else:
                self._respond(response)
        except Exception:
            _log.exception("A socket failed")
            status = 500
        if self._is_connecting:
            self._respond(self._protocol.reject(status, ""))
        self.close(CloseCode.INTERNAL_ERROR)

    @property
    def _is_connecting(self) -> bool:
        return not self._transport.is_closing() and self._protocol.state is State.CONNECTING

    def _respond(self, response: Response) -> None:
        if self._is_connecting:
            self._protocol.send_response(response)
            self._is_open = response.status_code == 101
            self._pass_on()

    def _scope(self, request: Request) -> dict[str, Any]:
        path, _, query = request.path.partition("?")
        headers = request.headers.raw_items()
        peer = self._transport.get_extra_info("peername")
        return {
            "type": "websocket",
            "scheme": "ws",
            "client": peer and peer[:2],
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(name.lower().encode(), value.encode("latin-1")) for name, value in headers],
            "state": {"socket": self},
        }
