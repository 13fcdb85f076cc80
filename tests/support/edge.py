"""What a tunnel's operator runs, on loopback: a proxy that may end TLS, be far away, or be too busy."""

import asyncio
import contextlib
import re
import threading

from tests.support.servers import PATIENCE

_BUSY = b"HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


class Edge:
    """`target` gives the port behind it. `delay` is a round trip's, in seconds."""

    def __init__(self, target, *, tls=None, delay=0.0, cap=200):
        self.target, self._tls, self._delay, self._cap = target, tls, delay, cap
        self.visitor = "203.0.113.1"  # the address that it says a request came from
        self.refuses = lambda path: False
        self.paths, self.in_flight, self.most_in_flight, self.turned_away = [], 0, 0, 0

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        listening = asyncio.start_server(self._carry, "127.0.0.1", 0, ssl=self._tls, backlog=1024)
        self._server = asyncio.run_coroutine_threadsafe(listening, self._loop).result(PATIENCE)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result(PATIENCE)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(PATIENCE)
        self._loop.close()

    async def _close(self):
        self._server.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _carry(self, reader, writer):
        with (
            contextlib.closing(writer),
            contextlib.suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError),
        ):
            head = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1")
            self.paths.append(path := head.split()[1])
            if self.in_flight >= self._cap or self.refuses(path):
                self.turned_away += 1
                writer.write(_BUSY)
                return
            self.in_flight += 1
            self.most_in_flight = max(self.most_in_flight, self.in_flight)
            try:
                await self._pass_on(self._forwarded(head), reader, writer)
            finally:
                self.in_flight -= 1

    def _forwarded(self, head):
        """As Cloudflare does, it appends to what the visitor claims. A connection carries one request."""
        claimed = re.findall(r"(?im)^x-forwarded-for: (.*)\r$", head)
        dropped = "x-forwarded-for|x-forwarded-proto"
        added = f"X-Forwarded-For: {', '.join([*claimed, self.visitor])}\r\n"
        added += f"X-Forwarded-Proto: {'https' if self._tls else 'http'}\r\n"
        if "upgrade: websocket" not in head.lower():
            dropped, added = f"{dropped}|connection", f"{added}Connection: close\r\n"
        kept = re.sub(rf"(?im)^({dropped}): .*\n", "", head).removesuffix("\r\n")
        return f"{kept}{added}\r\n".encode("latin-1")

    async def _pass_on(self, head, reader, writer):
        answers, behind = await asyncio.open_connection("127.0.0.1", self.target())
        with contextlib.closing(behind):
            asking = asyncio.create_task(self._pump(reader, behind, head))
            try:
                await self._pump(answers, writer)
            finally:
                asking.cancel()

    async def _pump(self, source, sink, data=b""):
        """Each piece arrives half a round trip after it was sent."""
        on_the_way = asyncio.Queue()

        async def deliver():
            while True:
                due, piece = await on_the_way.get()
                await asyncio.sleep(due - self._loop.time())
                if not piece or sink.is_closing():
                    return sink.close()
                sink.write(piece)

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(deliver())
            with contextlib.suppress(OSError):
                while piece := data or await source.read(2**16):
                    on_the_way.put_nowait((self._loop.time() + self._delay / 2, piece))
                    data = b""
            on_the_way.put_nowait((self._loop.time() + self._delay / 2, b""))
