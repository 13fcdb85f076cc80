"""The card room in this process, as this computer's own player."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from feltwork.calls.caller import Allowance, Caller
from feltwork.client.interface import Client, StartServer
from feltwork.client.table_connection import TableConnection
from feltwork.errors import FeltworkError
from feltwork.protocol import (
    Command,
    Message,
)
from feltwork.protocol.links import Link, table_url
from feltwork.protocol.messages import Moved, Watch
from feltwork.room import Attachment, Room
from feltwork.store import Player


class _Owner(Caller):
    def __init__(
        self, room: Room, player: Player, start_server: StartServer | None, exits: AsyncExitStack
    ) -> None:
        super().__init__(room, player)
        self.linked_server: str | None = None  # the one that the link named; it may have stopped since
        self._url, self._start_server, self._exits = "", start_server, exits

    @property
    def url(self) -> str:
        return self._url

    async def serve(self) -> str:
        if not self._url and self.linked_server:
            from feltwork.client.remote import server_of  # only now is a network library needed

            if await server_of(self.room.store.database.id, self.linked_server):
                return self.linked_server
        if not self._url:
            if self._start_server is None:
                raise FeltworkError("Friends need a server to connect to. Start one with: feltwork --lan")
            self._url = await self._exits.enter_async_context(self._start_server(self.room))
        return self._url

    def spend(self, allowance: Allowance) -> None:
        """On their own computer, a player may ask as often as they like."""


class LocalClient(Client):
    def __init__(
        self,
        room: Room,
        player: Player,
        start_server: StartServer | None,
        exits: AsyncExitStack,
        link: Link | None = None,
    ) -> None:
        owner = _Owner(room, player, start_server, exits)
        super().__init__(owner)
        if link:
            self.linked_club = link.club_id
            self.linked_table, owner.linked_server = link.table_id, link.server

    async def invite(self, table_id: str) -> str:
        return table_url(await self.caller.serve(), table_id)

    @asynccontextmanager
    async def join(self, table_id: str) -> AsyncIterator[TableConnection]:
        connection = _LocalConnection(self.room, self.player)
        connection.attachment = await self.room.attach(table_id, self.player, connection)
        try:
            yield connection
        finally:
            await connection.close()


class _LocalConnection(TableConnection):
    attachment: Attachment

    def __init__(self, room: Room, player: Player) -> None:
        super().__init__()
        self._room, self._player = room, player
        self._moving: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._moving:
            self._moving.cancel()
            await asyncio.wait([self._moving])
        await self.attachment.detach()

    def _go(self, where: Moved | Watch) -> None:
        if self._moving:
            self._moving.cancel()
        self._moving = asyncio.create_task(self._move(where))

    async def _move(self, where: Moved | Watch) -> None:
        await self.attachment.detach()
        self._announce(where)
        try:
            self.attachment = await self._room.attach(
                where.table, self._player, self, only_watching=isinstance(where, Watch)
            )
        except FeltworkError as error:
            self._lose(error.message, final=True)
        if self._moving is asyncio.current_task():
            self._settled.set()

    def send(self, message: Message) -> None:
        self._receive(message)

    def drop(self) -> None:
        self._lose("The table is out of reach. Open it again to go on.", final=True)

    async def _transmit(self, command: Command) -> None:
        # In the room's own task, so that a face which gives up waiting cannot cut a command in half.
        self._room.open_tables.spawn(self.attachment.handle(command))
