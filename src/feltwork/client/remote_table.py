"""A table's socket that comes back by itself when it is lost."""

import asyncio
import contextlib

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from feltwork.client.table_connection import (
    TURNED_AWAY,
    ConnectionLostError,
    ConnectionState,
    TableConnection,
)
from feltwork.display.table import while_offline
from feltwork.errors import InputError
from feltwork.protocol import Command, Refused, View, decode_message, encode
from feltwork.protocol.messages import ViewChanges
from feltwork.protocol.view_changes import with_changes

_FAILURES = (OSError, TimeoutError, WebSocketException, msgspec.DecodeError)
_FINAL_CODES = ("not_found", "unknown_player", *TURNED_AWAY)
_FIRST_WAIT, _LONGEST_WAIT = 0.25, 4.0


class RemoteConnection(TableConnection):
    _socket: ClientConnection
    _listening: asyncio.Task[None]

    def __init__(self, url: str, headers: dict[str, str]) -> None:
        super().__init__()
        self._url, self._headers = url, headers

    async def open(self) -> None:
        self._receive(await self._connect())
        self._listening = asyncio.create_task(self._listen())

    async def close(self) -> None:
        self._listening.cancel()
        await asyncio.wait([self._listening])
        await self._socket.close()

    async def _transmit(self, command: Command) -> None:
        try:
            await self._socket.send(encode(command).decode())
        except _FAILURES:
            raise ConnectionLostError(
                "There is no connection, so that was not sent. Wait a moment."
            ) from None

    async def _connect(self) -> View:
        try:
            self._socket = await connect(
                self._url, additional_headers=self._headers, proxy=None, ping_interval=10, close_timeout=1
            )
            while not isinstance(first := decode_message(await self._socket.recv()), View | Refused):
                continue
        except _FAILURES:
            raise ConnectionLostError("Cannot reach the table. Check that the host is online.") from None
        if isinstance(first, View):
            return first
        await self._socket.close()
        raise (InputError if first.code in _FINAL_CODES else ConnectionLostError)(first.message, first.code)

    async def _listen(self) -> None:
        while True:
            with contextlib.suppress(*_FAILURES):
                await self._follow()
            self._lose(f"The connection is lost. Reconnecting… {while_offline(self.view)}".strip())
            await self._socket.close()
            if self._ended:
                return
            try:
                view = await self._reconnect()
            except InputError as error:
                self._lose(error.message, final=True)
                return
            self._updates.put_nowait(ConnectionState(True, "Connected again."))
            self._receive(view)

    async def _follow(self) -> None:
        """Until the socket closes or a change is missing. The next socket begins with a whole view."""
        serial = 0
        async for data in self._socket:
            message = decode_message(data)
            if isinstance(message, ViewChanges):
                if message.serial != (serial := serial + 1):
                    return
                self._receive(with_changes(self.view, message))
            elif message:
                serial = 0 if isinstance(message, View) else serial
                self._receive(message)

    async def _reconnect(self) -> View:
        wait = _FIRST_WAIT
        while True:
            await asyncio.sleep(wait)
            with contextlib.suppress(ConnectionLostError):
                return await self._connect()
            wait = min(2 * wait, _LONGEST_WAIT)
