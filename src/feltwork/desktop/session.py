"""The window's clients, one for each card room, and its connection to the table on screen."""

import asyncio
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from feltwork.client import Client, ConnectionLostError, TableConnection
from feltwork.client.preferences import Preferences
from feltwork.desktop.tasks import Tasks
from feltwork.protocol.links import parse_link

NO_TABLE = "You are not at a table. Choose one from the Play menu."


class Connect(Protocol):
    """`feltwork.client.connect`, with the store and the way to host filled in."""

    def __call__(
        self, link: str | None, *, name: str | None, replace_player: bool
    ) -> AbstractAsyncContextManager[Client]: ...


class Session(QObject):
    """Its coroutines are flows. Rooms stay open with the window, since friends may be playing in one."""

    moved = Signal()  # to another table
    updated = Signal(object, object)  # the connection, and its update

    def __init__(self, connect: Connect, name: str | None, preferences: Preferences) -> None:
        """`name` is given to the player in the first room that is reached."""
        super().__init__()
        self.tasks, self.preferences = Tasks(), preferences
        self.background = self.tasks.background
        self.clients: dict[str | None, Client] = {}  # by server; None is this computer
        self._home: Client | None = None
        self.client: Client | None = None  # the one whose table is shown
        self.connection: TableConnection | None = None
        self._connect, self._name = connect, name
        self._rooms, self._table_exits = AsyncExitStack(), AsyncExitStack()
        self._opening = asyncio.Lock()

    async def home(self) -> Client:
        """Where the player's own tables are: on this computer, or wherever a device link led."""
        return await self.background(self._open_home())

    async def current(self) -> Client:
        return self.client or await self.home()

    async def follow(self, link: str, *, replace_player: bool = False) -> Client:
        parsed = parse_link(link)
        client = self.clients[parsed.server] = await self.background(self._open(link, replace_player))
        if parsed.code:
            self._home = client
        return client

    async def join(self, client: Client, table_id: str) -> None:
        """Go to a table. If it cannot be reached, the window stays at the one that it was at."""
        place = AsyncExitStack()
        self._rooms.push_async_callback(place.aclose)
        connection = await self.background(place.enter_async_context(client.join(table_id)))
        left, self._table_exits = self._table_exits, place
        self.client, self.connection = client, connection
        self.moved.emit()
        place.callback(self.background(self._forward_updates(connection)).future.cancel)
        await self.background(left.aclose())

    async def do(self, text: str, turn: int | None = None) -> None:
        if self.connection is None:
            raise ConnectionLostError(NO_TABLE)
        await self.background(self.connection.do(text, turn))

    def close(self) -> None:
        self.connection = None
        self.tasks.close(self._rooms.aclose)

    async def _forward_updates(self, connection: TableConnection) -> None:
        async for update in connection:
            self.updated.emit(connection, update)

    async def _open(self, link: str | None, replace_player: bool = False) -> Client:
        connecting = self._connect(link, name=self._name, replace_player=replace_player)
        client = await self._rooms.enter_async_context(connecting)
        self._name = None
        return client

    async def _open_home(self) -> Client:
        async with self._opening:
            if self._home is None:
                self._home = self.clients[None] = await self._open(None)
            return self._home
