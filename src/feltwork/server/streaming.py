"""Answers a call for long work with a line of JSON for each step. To hang up is to stop the work."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

from starlette.responses import Response, StreamingResponse
from starlette.types import Message, Receive, Scope, Send

from feltwork.errors import FeltworkError
from feltwork.protocol import encode

_HEADERS = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}  # nginx would hold the lines back
_TYPE = "application/x-ndjson"
HEARTBEAT_SECONDS = 25.0


class Heartbeat:
    """Sends a space now and then, which JSON ignores. Cloudflare ends a call that is silent for 100 s."""

    def __init__(self, send: Send) -> None:
        self._send, self.has_begun = send, False

    async def __aenter__(self) -> "Heartbeat":
        self._beating = asyncio.create_task(self._beat())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._beating.cancel()

    async def send(self, message: Message) -> None:
        """In place of the server's own, since a beat may have begun the answer."""
        if message["type"] == "http.response.start":
            if self.has_begun:
                return
            self.has_begun = True
        elif not message.get("more_body"):
            self._beating.cancel()
        await self._send(message)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            headers = StreamingResponse((), 200, _HEADERS, _TYPE).raw_headers
            await self.send({"type": "http.response.start", "status": 200, "headers": headers})
            await self.send({"type": "http.response.body", "body": b" ", "more_body": True})


async def in_lines(
    steps: AsyncGenerator[object, None], stopping: asyncio.Event, heartbeat: Heartbeat
) -> Response:
    """An error before the answer has begun is an ordinary refusal, and any later one is the last line."""
    try:
        first = await anext(steps)
    except FeltworkError as error:
        if not heartbeat.has_begun:
            raise
        first = error.as_refusal()
    return _Steps(first, steps, stopping)


class _Steps(StreamingResponse):
    def __init__(self, first: object, steps: AsyncGenerator[object, None], stopping: asyncio.Event) -> None:
        super().__init__(_lines(first, steps, stopping), 200, _HEADERS, _TYPE)
        self._steps = steps

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._steps):
            await super().__call__(scope, receive, send)


async def _lines(
    first: object, steps: AsyncIterator[object], stopping: asyncio.Event
) -> AsyncIterator[bytes]:
    yield encode(first) + b"\n"
    try:
        async for step in steps:
            yield encode(step) + b"\n"
            if stopping.is_set():  # or the server would wait for the work
                raise FeltworkError("The server is stopping. Try again when it is back.")
    except FeltworkError as error:
        yield encode(error.as_refusal()) + b"\n"
