"""The card room in this process, as this computer's own player."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING

from feltwork.calls.caller import Allowance, Caller
from feltwork.client.interface import Client, Served, StartServer
from feltwork.client.table_connection import TableConnection
from feltwork.errors import FeltworkError
from feltwork.protocol import Command, Message
from feltwork.protocol.links import Link, table_url
from feltwork.protocol.messages import Moved, NewAddress, Watch
from feltwork.protocol.online import Online
from feltwork.room import Attachment, Room
from feltwork.store import Player

if TYPE_CHECKING:
    from feltwork.tunnel import Tunnel


class _Owner(Caller):
    def __init__(
        self, room: Room, player: Player, start_server: StartServer | None, exits: AsyncExitStack
    ) -> None:
        super().__init__(room, player)
        self.linked_server: str | None = None  # the one that the link named; it may have stopped since
        self.connections: set[_LocalConnection] = set()
        self._start_server, self._exits = start_server, exits
        self._served: Served | None = None
        self._starting = asyncio.Lock()

    @property
    def url(self) -> str:
        return self._served.url if self._served else ""

    async def serve(self) -> str:
        if not self._served and self.linked_server:
            from feltwork.client.remote import server_of  # only now is a network library needed

            if await server_of(self.room.store.database.id, self.linked_server):
                return self.linked_server
        return (await self._own_server()).url

    async def own_tunnel(self) -> "Tunnel | None":
        """None while another program serves this store, whose own Invite has the offer."""
        if self._start_server:
            await self.serve()
        return self._served.tunnel if self._served else None

    async def _own_server(self) -> Served:
        if self._start_server is None:
            raise FeltworkError("Friends need a server to connect to. Start one with: feltwork --lan")
        async with self._starting:
            if self._served is None:
                self._served = await self._exits.enter_async_context(self._start_server(self.room))
                if tunnel := self._served.tunnel:
                    self._exits.enter_context(tunnel.telling(partial(self._pass_on, tunnel)))
        return self._served

    def _pass_on(self, tunnel: "Tunnel", status: Online) -> None:
        if tunnel.has_moved:
            for connection in self.connections:
                if table := connection.view.table:
                    connection.send(NewAddress.of(status.url, table.id))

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
        owner = self._owner = _Owner(room, player, start_server, exits)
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
        self._owner.connections.add(connection)
        try:
            yield connection
        finally:
            self._owner.connections.discard(connection)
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
