"""A table in memory: the one serial owner, in this process, of its changes."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Coroutine, Iterator
from typing import Any, Protocol

from msgspec import Struct

from feltwork.errors import IllegalMoveError, InputError, StoreError, UnreadableError
from feltwork.games import Chance
from feltwork.protocol import Message
from feltwork.room.documents import from_row, to_write
from feltwork.room.saving import Saver
from feltwork.room.stand_in import command_for
from feltwork.room.timers import Pace, Timers
from feltwork.store import CommitUnknownError, Store
from feltwork.table import Actor, Duty, Table, Views, duties, run

_log = logging.getLogger(__name__)
_ATTEMPTS = 20


class Viewer(Protocol):
    """One open connection. Neither call may block or raise."""

    def send(self, message: Message) -> None: ...

    def drop(self) -> None:
        """Close the connection, so that its client connects again and reloads the table."""


class Services(Struct, frozen=True):
    """What all the tables of a room share."""

    store: Store
    saver: Saver
    chance: Chance
    pace: Pace
    spawn: Callable[[Coroutine[Any, Any, None]], None]
    forget: Callable[["LiveTable"], None]


class LiveTable:
    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.viewers: dict[Viewer, str | None] = {}  # each with its player's id
        self._services, self._views = services, Views(table)
        self._lock, self._holds = asyncio.Lock(), 0
        self._timers = Timers(services.pace, lambda duty: services.spawn(self._perform(duty)))

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """Stay in memory meanwhile. A second copy of the table would not hear of this one's writes."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self._forget_if_unused()

    def add(self, viewer: Viewer, player_id: str | None) -> None:
        self._timers.follow(self.table)
        viewer.send(self._views.of(player_id, self._timers.seconds_left()))
        self.viewers[viewer] = player_id

    def remove(self, viewer: Viewer) -> None:
        self.viewers.pop(viewer, None)
        self._forget_if_unused()

    def drop_viewers(self) -> None:
        for viewer in list(self.viewers):
            self.remove(viewer)
            viewer.drop()

    async def submit(self, actor: Actor, text: str, turn: int | None = None) -> None:
        """Returns once the change is on disk and shown. Raises `FeltworkError` if it was refused."""
        async with self._lock:
            for _ in range(_ATTEMPTS):
                try:
                    change = run(self.table, actor, text, turn, self._services.chance)
                except InputError:
                    # What is wrong here may be right in a version that another process wrote.
                    if await self._reload():
                        continue
                    raise
                try:
                    saved = await self._services.saver.save(to_write(self.table, change))
                except CommitUnknownError:
                    self.drop_viewers()
                    raise
                if saved:
                    self._show(change.table)
                    return
                await self._reload()
        raise StoreError("The table is too busy, so nothing was done. Try again.")

    def is_behind(self, stored_version: int) -> bool:
        return self.table.version < stored_version

    async def refresh(self) -> None:
        async with self._lock:
            with contextlib.suppress(StoreError):  # the next look at the store tries again
                await self._reload()

    def _forget_if_unused(self) -> None:
        if not (self.viewers or self._holds):
            self._timers.follow(None)
            self._services.forget(self)

    async def _reload(self) -> bool:
        """Catch up with the store, and say whether it was ahead."""
        row = await asyncio.to_thread(self._services.store.tables.load, self.table.id)
        if row is None:
            self.drop_viewers()
            raise StoreError("This table has expired. Make a new one.")
        if row.version == self.table.version:
            return False
        self._show(from_row(row))
        return True

    def _show(self, table: Table) -> None:
        self.table = table
        self._views.follow(table)
        self._timers.follow(table if self.viewers else None)
        seconds_left = self._timers.seconds_left()
        for viewer, player_id in list(self.viewers.items()):
            try:
                viewer.send(self._views.of(player_id, seconds_left))
            except Exception:
                # The change is saved, so it must not be answered as refused.
                _log.exception("A view could not be built")
                self.remove(viewer)
                viewer.drop()

    async def _perform(self, duty: Duty, *, play_safe: bool = False) -> None:
        if duty not in duties(self.table):
            return
        try:
            with self.held():
                await self.submit(*command_for(self.table, duty, play_safe=play_safe), duty.turn)
        except (IllegalMoveError, UnreadableError):
            if duty.kind == "bot" and not play_safe:
                _log.error("A computer player chose a move that was refused, and makes the harmless one")
                await self._perform(duty, play_safe=True)
        except (InputError, StoreError):
            # Usually the player or another process was quicker, and then the duty has gone.
            self._timers.retry(duty)
