"""What a face can ask of a card room. Every call raises `FeltworkError`, with a message fit to show."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import TypeAlias

from feltwork.calls import (
    Caller,
    ClubCalls,
    Coach,
    HistoryCalls,
    Nights,
    OwnTable,
    Players,
    Send,
    StatisticsCalls,
    Study,
    Tables,
)
from feltwork.client.table_connection import TableConnection
from feltwork.room import Room

# Serves a room to friends for as long as the context lasts, and yields the server's URL.
StartServer: TypeAlias = Callable[[Room], AbstractAsyncContextManager[str]]


class Client(Players, Tables, Study, ABC):
    linked_table: str | None = None  # the table that the link named, if there was one
    linked_club: str | None = None  # likewise

    def __init__(self, way: Caller | Send) -> None:
        super().__init__(way)
        self.history, self.coach = HistoryCalls(way), Coach(way)
        self.statistics = StatisticsCalls(way)
        self.clubs = ClubCalls(way)
        self.nights, self.own_table = Nights(way), OwnTable(way)

    @abstractmethod
    async def invite(self, table_id: str) -> str:
        """The link to a shared table. On this computer that starts a server, which lasts with the client."""

    @abstractmethod
    def join(self, table_id: str) -> AbstractAsyncContextManager[TableConnection]:
        """Connect to a table as a watcher, or in the seat that the player has there."""
