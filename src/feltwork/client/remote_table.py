"""A table's socket that comes back by itself when it is lost."""

import asyncio
import contextlib
from collections.abc import Callable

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
from feltwork.errors import FeltworkError, InputError
from feltwork.protocol import Command, Refused, View, decode_message, encode
from feltwork.protocol.messages import Moved, NewAddress, ViewChanges, Watch
from feltwork.protocol.view_changes import with_changes

_FAILURES = (OSError, TimeoutError, WebSocketException, msgspec.DecodeError)
_FINAL_CODES = ("not_found", "unknown_player", *TURNED_AWAY)
_FIRST_WAIT, _LONGEST_WAIT = 0.25, 4.0


class RemoteConnection(TableConnection):
    _socket: ClientConnection
    _listening: asyncio.Task[None]

    def __init__(self, server: str, table_id: str, headers: dict[str, str]) -> None:
        super().__init__()
        self._server, self._table_id, self._headers = server, table_id, headers
        self._only_watching = False
        self._bound_for: Moved | Watch | None = None
        self.on_new_address: Callable[[str], None] = lambda url: None

    def _go(self, where: Moved | Watch) -> None:
        self._bound_for, self._table_id, self._only_watching = where, where.table, isinstance(where, Watch)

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
        query = "views=changes" + "&watch=1" * self._only_watching
        url = f"ws{self._server.removeprefix('http')}/api/tables/{self._table_id}/socket?{query}"
        try:
            self._socket = await connect(
                url, additional_headers=self._headers, proxy=None, ping_interval=10, close_timeout=1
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
            if await self._changed_table():
                continue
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

    async def _changed_table(self) -> bool:
        """The old socket is closed last, since a tournament stops when nobody is connected."""
        where, old, self._bound_for = self._bound_for, self._socket, None
        if where is None or self._is_waiting:
            return False
        try:
            view = await self._connect()
        except FeltworkError:
            return False  # connecting again leads there too
        finally:
            await old.close()
        self._announce(where)
        self._receive(view)
        self._settled.set()
        return True

    @property
    def _is_waiting(self) -> bool:
        return not all(answer.done() for answer in self._answers.values())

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
                if isinstance(message, NewAddress) and message.link:
                    self._server = message.url  # for the next socket: this one serves for as long as it lasts
                    self.on_new_address(message.url)
                serial = 0 if isinstance(message, View) else serial
                self._receive(message)
            if self._bound_for and not self._is_waiting:
                return

    async def _reconnect(self) -> View:
        wait = _FIRST_WAIT
        while True:
            await asyncio.sleep(wait)
            with contextlib.suppress(ConnectionLostError):
                return await self._connect()
            wait = min(2 * wait, _LONGEST_WAIT)
