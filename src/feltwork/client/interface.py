"""What a face can ask of a card room. Every call raises `FeltworkError`, with a message fit to show."""

import asyncio
import itertools
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager
from typing import TypeAlias

from msgspec import Struct

from feltwork.client.coach import Coach
from feltwork.client.history import HistoryClient
from feltwork.errors import FeltworkError, InputError
from feltwork.protocol import (
    Command,
    DeviceLink,
    Done,
    GameInfo,
    Hint,
    Me,
    Message,
    PrivateTableRequest,
    Refused,
    Remark,
    RuleValue,
    TableLink,
    TableRequest,
    TableSummary,
    View,
)
from feltwork.room import Room

# Serves a room to friends for as long as the context lasts, and yields the server's URL.
StartServer: TypeAlias = Callable[[Room], AbstractAsyncContextManager[str]]


class ConnectionLostError(FeltworkError):
    code = "connection_lost"


class ConnectionState(Struct, frozen=True):
    """The connection was lost or is back. If it is `final`, no more attempts are made."""

    connected: bool
    message: str
    final: bool = False


Update: TypeAlias = View | Hint | Remark | ConnectionState


class TableConnection(ABC):
    """A place at one table. Iterate over it for updates, starting with the first view."""

    view: View  # the newest, even if it has not been iterated to yet

    def __init__(self) -> None:
        self._updates: asyncio.Queue[Update] = asyncio.Queue()
        self._answers: dict[int | str | None, asyncio.Future[None]] = {}
        self._ids = itertools.count(1)

    async def __aiter__(self) -> AsyncIterator[Update]:
        while True:
            yield await self._updates.get()

    async def do(self, text: str, turn: int | None = None) -> None:
        """Send a command, and return once it is saved and its view has arrived.

        Give the `turn` of the view that the player was looking at; the default is the newest view's.
        A refusal is an `InputError` with the room's code and message.
        """
        command = Command(text, next(self._ids), self.view.turn if turn is None else turn)
        answered = self._answers[command.id] = asyncio.get_running_loop().create_future()
        try:
            await self._transmit(command)
            await answered
        finally:
            del self._answers[command.id]

    @abstractmethod
    async def _transmit(self, command: Command) -> None: ...

    def _receive(self, message: Message) -> None:
        if not isinstance(message, Done | Refused):
            if isinstance(message, View):
                self.view = message
            self._updates.put_nowait(message)
        elif (answered := self._answers.get(message.id)) and not answered.done():
            if isinstance(message, Refused):
                answered.set_exception(InputError(message.message, message.code))
            else:
                answered.set_result(None)

    def _lose(self, message: str, *, final: bool = False) -> None:
        self._updates.put_nowait(ConnectionState(False, message, final))
        for answered in self._answers.values():
            if not answered.done():
                answered.set_exception(
                    ConnectionLostError("The connection was lost. Check whether that counted.")
                )


class Client(ABC):
    history: HistoryClient
    coach: Coach
    linked_table: str | None = None  # the table that the link named, if there was one

    @abstractmethod
    async def me(self) -> Me: ...

    @abstractmethod
    async def rename(self, name: str) -> Me: ...

    @abstractmethod
    async def games(self) -> list[GameInfo]: ...

    @abstractmethod
    async def house_rules(self, game: str, rules: dict[str, RuleValue]) -> tuple[str, ...]: ...

    @abstractmethod
    async def private_table(self, request: PrivateTableRequest) -> str:
        """The id of the player's lasting table for blackjack alone, or for poker against the computer."""

    @abstractmethod
    async def create_table(self, request: TableRequest) -> TableLink:
        """A table for friends, with the player as its host, not yet seated."""

    @abstractmethod
    async def invite(self, table_id: str) -> str:
        """The link to a shared table. On this computer that starts a server, which lasts with the client."""

    @abstractmethod
    async def tables(self) -> list[TableSummary]: ...

    @abstractmethod
    async def device_link(self, table_id: str | None = None) -> DeviceLink: ...

    @abstractmethod
    def join(self, table_id: str) -> AbstractAsyncContextManager[TableConnection]:
        """Connect to a table as a watcher, or in the seat that the player has there."""
