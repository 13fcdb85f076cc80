"""What a face can ask of a card room. Every call raises `FeltworkError`, with a message fit to show."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Protocol, TypeAlias

from feltwork.calls.caller import Caller
from feltwork.calls.clubs import ClubCalls
from feltwork.calls.coach import Coach
from feltwork.calls.history import HistoryCalls
from feltwork.calls.nights import Nights
from feltwork.calls.online import OnlineCalls
from feltwork.calls.own_table import OwnTable
from feltwork.calls.players import Players
from feltwork.calls.registry import Send
from feltwork.calls.statistics import StatisticsCalls
from feltwork.calls.study import Study
from feltwork.calls.tables import Tables
from feltwork.client.table_connection import TableConnection
from feltwork.protocol import RuleValue, View
from feltwork.protocol.online import Online
from feltwork.room import Room

if TYPE_CHECKING:
    from feltwork.tunnel import Tunnel

_POLL_SECONDS = 0.5


class Served(Protocol):
    @property
    def url(self) -> str: ...

    @property
    def tunnel(self) -> "Tunnel | None": ...


# Serves a room to friends for as long as the context lasts.
StartServer: TypeAlias = Callable[[Room], AbstractAsyncContextManager[Served]]


class Client(Players, Tables, Study, ABC):
    linked_table: str | None = None  # the table that the link named, if there was one
    linked_club: str | None = None  # likewise

    def __init__(self, way: Caller | Send) -> None:
        super().__init__(way)
        self.history, self.coach = HistoryCalls(way), Coach(way)
        self.statistics = StatisticsCalls(way)
        self.clubs = ClubCalls(way)
        self.online = OnlineCalls(way)
        self.nights, self.own_table = Nights(way), OwnTable(way)

    @property
    def server(self) -> str:
        """Its address. Empty for the room in this process."""
        return ""

    async def view_of(self, table_id: str) -> View:
        async with self.join(table_id) as connection:
            return connection.view

    async def next_rules(self, table_id: str) -> dict[str, RuleValue]:
        """Those of its next round."""
        view = await self.view_of(table_id)
        return (view.table and view.table.next_rules) or view.rules

    async def online_after(self, shown: Online) -> None:
        """Returns once the public address stands otherwise."""
        while await self.online.status() == shown:
            await asyncio.sleep(_POLL_SECONDS)

    @abstractmethod
    async def invite(self, table_id: str) -> str:
        """The link to a shared table. On this computer that starts a server, which lasts with the client."""

    @abstractmethod
    def join(self, table_id: str) -> AbstractAsyncContextManager[TableConnection]:
        """Connect to a table as a watcher, or in the seat that the player has there."""
