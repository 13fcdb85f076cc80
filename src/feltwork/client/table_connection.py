"""A connection to one table: commands go in, and updates come out."""

import asyncio
import itertools
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from typing import TypeAlias

from msgspec import Struct

from feltwork.errors import FeltworkError, InputError
from feltwork.protocol import Command, Done, Hint, Message, OwnPart, Refused, Remark, View
from feltwork.protocol.messages import Moved, NewAddress, Watch
from feltwork.protocol.view_changes import SharedView

TURNED_AWAY = ("shut_out", "crowded_out")  # the table has sent this watcher away


class ConnectionLostError(FeltworkError):
    code = "connection_lost"


class ConnectionState(Struct, frozen=True):
    """The connection was lost, is back, or has moved. If it is `final`, no more attempts are made."""

    connected: bool
    message: str
    final: bool = False
    table: str = ""  # the one that it leads to from here on, if a tournament has sent it to another


Update: TypeAlias = View | Hint | Remark | ConnectionState


class TableConnection(ABC):
    """A player's or a watcher's connection. Iterate over it for updates, starting with the first view.

    In a tournament of many tables it follows its player from one table to the next.
    """

    view: View  # the newest, even if it has not been iterated to yet

    def __init__(self) -> None:
        self._updates: asyncio.Queue[Update] = asyncio.Queue()
        self._answers: dict[int | str | None, asyncio.Future[None]] = {}
        self._ids = itertools.count(1)
        self._ended = ""  # why, once no more attempts are made
        self._settled = asyncio.Event()  # clear while it is on its way to another table
        self._settled.set()

    async def __aiter__(self) -> AsyncIterator[Update]:
        while True:
            yield await self._updates.get()

    async def do(self, text: str, turn: int | None = None) -> None:
        """Send a command, and return once it is saved and its view has arrived.

        Give the `turn` of the view that the player was looking at; the default is the newest view's.
        A refusal is an `InputError` with the room's code and message.
        """
        command = Command(text, next(self._ids), self.view.turn if turn is None else turn)
        await self._settled.wait()
        if self._ended:
            raise ConnectionLostError(self._ended)
        answered = self._answers[command.id] = asyncio.get_running_loop().create_future()
        try:
            await self._transmit(command)
            await answered
        finally:
            del self._answers[command.id]

    @abstractmethod
    async def _transmit(self, command: Command) -> None: ...

    @abstractmethod
    def _go(self, where: Moved | Watch) -> None:
        """Connect to that table, and set `_settled` once it is shown or out of reach."""

    def _announce(self, where: Moved | Watch) -> None:
        self._updates.put_nowait(ConnectionState(True, where.message, table=where.table))

    def show(self, shared: SharedView, own: OwnPart) -> None:
        """A room in this process hands over a view in its two parts."""
        self._receive(own.laid_over(shared.public))

    def _receive(self, message: Message) -> None:
        if isinstance(message, Moved | Watch):
            self._settled.clear()
            self._go(message)
        elif isinstance(message, NewAddress):
            self._updates.put_nowait(ConnectionState(True, message.message))
        elif not isinstance(message, Done | Refused):
            if isinstance(message, View):
                self.view = message
            self._updates.put_nowait(message)
        elif isinstance(message, Refused) and message.code in TURNED_AWAY:
            self._lose(message.message, final=True)
        elif (answered := self._answers.get(message.id)) and not answered.done():
            if isinstance(message, Refused):
                answered.set_exception(
                    InputError(message.message, message.code, message.field, message.labelled)
                )
            else:
                answered.set_result(None)

    def _lose(self, message: str, *, final: bool = False) -> None:
        if self._ended:
            return  # keep the first reason given
        self._ended = message if final else ""
        self._settled.set()
        self._updates.put_nowait(ConnectionState(False, message, final))
        for answered in self._answers.values():
            if not answered.done():
                answered.set_exception(
                    ConnectionLostError("The connection was lost. Check whether that counted.")
                )
