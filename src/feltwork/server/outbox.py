"""Messages on their way to one socket."""

import asyncio
import contextlib

from fastapi import WebSocket, WebSocketDisconnect

from feltwork.protocol import Message, encode

MAX_UNSENT = 256
TRY_AGAIN = 1013


class Outbox:
    """A `Viewer`. A client that stops reading is dropped, and delays nobody."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._queue: asyncio.Queue[str | None] = asyncio.Queue()
        self.delivery = asyncio.create_task(self._deliver())

    def send(self, message: Message) -> None:
        if self._queue.qsize() < MAX_UNSENT:
            self._queue.put_nowait(encode(message).decode())
        else:
            self.delivery.cancel()

    def drop(self) -> None:
        self._queue.put_nowait(None)

    async def _deliver(self) -> None:
        # RuntimeError is how the server says that the socket has closed meanwhile.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._queue.get()) is not None:
                await self._socket.send({"type": "websocket.send", "text": text})
            await self._socket.close(TRY_AGAIN)
