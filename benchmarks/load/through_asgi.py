"""`feltwork`, sending through ASGI as most programs do. It shows what `server/outbox.py` gains."""

import asyncio

from fastapi import WebSocket

from feltwork import cli
from feltwork.server import outbox, table_socket


class AsgiOutbox(outbox.Outbox):
    def __init__(self, socket: WebSocket, *, only_changes: bool) -> None:
        super().__init__(socket, only_changes=only_changes)
        self._texts: asyncio.Queue[str] = asyncio.Queue()
        writing = asyncio.create_task(self._write(socket))
        self.dropped.add_done_callback(lambda _: writing.cancel())

    def flush(self, encoder: outbox.ViewEncoder) -> None:
        messages, self._messages = self._messages, []
        for message in messages:
            self._texts.put_nowait(self._encoded(message, encoder).decode())

    async def _write(self, socket: WebSocket) -> None:
        while True:
            await socket.send_text(await self._texts.get())


if __name__ == "__main__":
    table_socket.Outbox = AsgiOutbox
    cli.main()
