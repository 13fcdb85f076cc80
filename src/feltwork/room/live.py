"""A table in memory: the one serial owner, in this process, of its changes."""

import asyncio
import contextlib
import logging
import weakref
from collections.abc import Awaitable, Callable, Collection, Coroutine, Iterator
from functools import partial
from typing import Any, Protocol

from msgspec import Struct
from msgspec.structs import replace

from feltwork.errors import IllegalMoveError, InputError, StoreError, UnreadableError
from feltwork.games import Chance
from feltwork.games.game import Told
from feltwork.protocol import Refused
from feltwork.protocol.view_changes import SharedView
from feltwork.room.admission import SHUT_OUT
from feltwork.room.audience import Audience, Viewer
from feltwork.room.automatic_moves import bot_move, command_for
from feltwork.room.group_commit import Saver
from feltwork.room.loading import stored_table
from feltwork.room.moves_ahead import MovesAhead
from feltwork.room.retrying import until_saved
from feltwork.room.table_writes import timed, to_write
from feltwork.room.timers import Pace, Timers
from feltwork.store import CommitUnknownError, Store
from feltwork.table import Actor, Change, Deadline, Table, Views, run
from feltwork.table.floor.director import HERE, is_for_director
from feltwork.table.people.removing import is_shut_out
from feltwork.table.policies import policy_of
from feltwork.table.state import own_seat

_log = logging.getLogger(__name__)


class Tournament(Protocol):
    """What one of a tournament's many tables, or its roster, asks of the whole. See `LiveTournament`."""

    @property
    def roster(self) -> Table: ...

    @property
    def is_watched(self) -> bool: ...

    @property
    def level_seconds(self) -> float | None: ...

    def adopt(self, live: "LiveTable") -> None: ...

    async def refresh(self) -> None: ...

    async def submit(self, live: "LiveTable", actor: Actor, text: str, turn: int | None) -> None: ...

    def welcome(self, live: "LiveTable", viewer: Viewer, *, only_watching: bool) -> None: ...

    def see_off(self, viewer: Viewer) -> None: ...

    def follow(self, live: "LiveTable") -> None: ...

    def release_if_unused(self) -> None: ...


class Services(Struct, frozen=True):
    """What all the tables of a room share."""

    store: Store
    saver: Saver
    chance: Chance
    pace: Pace
    spawn: Callable[[Coroutine[Any, Any, None]], None]
    forget: Callable[["LiveTable"], None]
    direct: Callable[["LiveTable"], None]  # gives a roster its tournament
    tell_club: Callable[[Table, Table], Awaitable[None]]  # a table before and after a command


class LiveTable:
    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.tournament: Tournament | None = None  # it keeps this table in memory, and lets go of it again
        self._audience = Audience()
        self._services, self._views = services, Views(table)
        self._ahead = MovesAhead(services.store.moves_ahead, table.id)
        self.lock, self._holds = asyncio.Lock(), 0
        weak_self = weakref.proxy(self)  # a cycle would outlast the table: see `collect_garbage`
        self._timers = Timers(services.pace, lambda deadline: services.spawn(weak_self._perform(deadline)))

    @property
    def viewers(self) -> dict[Viewer, str | None]:
        return self._audience.viewers

    @property
    def people(self) -> tuple[Actor, ...]:
        return self._audience.people

    @property
    def is_in_use(self) -> bool:
        return bool(self.viewers or self._holds)

    @property
    def home(self) -> Table:
        return self.tournament.roster if self.tournament else self.table

    @property
    def level_seconds(self) -> float | None:
        return policy_of(self.table).level_seconds(self.table, self._timers.seconds_left().get(None))

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """Stay in memory meanwhile. A second copy of the table would not hear of this one's writes."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self.forget_if_unused()

    def add(self, viewer: Viewer, person: Actor | None) -> None:
        player_id = person.id if person else None
        self._timers.follow(self.table, self._views.told)
        self._send_views(self._audience.expect(self.table, person))
        views = self._look()
        viewer.show(SharedView(views.public), self._ahead.shown(player_id, views.own(player_id)))
        self.viewers[viewer] = player_id

    def remove(self, viewer: Viewer) -> None:
        if self.tournament:
            self.tournament.see_off(viewer)
        self._send_views(self._audience.remove(self.table, viewer))
        self.forget_if_unused()

    def rename(self, person: Actor) -> None:
        self._send_views(self._audience.rename(self.table, person))

    def turn_away(self, viewer: Viewer, refusal: Refused) -> None:
        viewer.send(refusal)
        self.remove(viewer)
        viewer.drop()

    def drop_viewers(self) -> None:
        viewers = self._audience.clear()
        self.forget_if_unused()
        for viewer in viewers:
            viewer.drop()

    async def submit(self, actor: Actor, text: str, turn: int | None = None) -> None:
        """Returns once the change is on disk and shown. Raises `FeltworkError` if it was refused."""
        if is_for_director(self.table, actor, text):
            if self.tournament is None:  # a timer fell due just as the last viewer went
                raise InputError("Nobody is at this tournament, so it waits.", "stale")
            await self.tournament.submit(self, actor, text, turn)
            return
        async with self.lock:
            before = await until_saved(partial(self._save, self._run, actor, text, turn), self.reload)
        if self.tournament and self.home.claimant and not actor.timer:
            self._services.spawn(self._show_life(actor))
        if self.table.club:
            await self._services.tell_club(before, self.table)

    async def _show_life(self, actor: Actor) -> None:
        with self.held(), contextlib.suppress(InputError, StoreError):
            await self.submit(replace(actor, timer=HERE), HERE)

    async def amend(self, edit: Callable[[Table], Table]) -> None:
        """A change that the room makes itself, even to a closed table. `edit` may run more than once."""

        def edited() -> Change:
            return Change(replace(edit(self.table), version=self.table.version + 1))

        async with self.lock:
            await until_saved(partial(self._save, edited), self.reload)

    async def _save(self, next_version: Callable[..., Change], *arguments: object) -> Table | None:
        """Returns the version before, unless another process was quicker."""
        before, change = self.table, next_version(*arguments)
        try:
            if not await self._services.saver.save(to_write(before, change)):
                return None
        except CommitUnknownError:
            self.drop_viewers()
            raise
        self.show(change.table, change.told)
        return before

    def _run(self, actor: Actor, text: str, turn: int | None) -> Change:
        """A table is pure, so the time comes from here."""
        table, chance = self.table, self._services.chance
        seconds_left = self._timers.seconds_left() if table.time_bank else None
        change = run(table, actor, text, turn, chance, self._audience.people, self._views.told, seconds_left)
        return timed(table, change)

    async def choose_ahead(self, actor: Actor, verb: str, turn: int | None) -> None:
        """Only the chooser gets a new view, so that nobody else can tell."""
        own_seat(self.table, actor)
        async with self.lock:
            await self._ahead.choose(actor.id, self._look().of(actor.id), verb, turn)
            self._send_views([actor.id])

    async def load_moves_ahead(self) -> None:
        if self.table.running and self.table.game.info.nights:
            async with self.lock:
                await self._ahead.load()
                self._follow_moves_ahead()

    def _follow_moves_ahead(self) -> None:
        for due in self._ahead.follow(lambda player_id: self._look().of(player_id)):
            self._services.spawn(self._play_ahead(*due))

    async def _play_ahead(self, player_id: str, move: str, turn: int) -> None:
        with self.held(), contextlib.suppress(InputError, StoreError):
            if await self._ahead.still_stands(player_id):
                await self.submit(Actor(player_id, ""), move, turn)
                return
        self._ahead.forget(player_id)  # the player is asked after all
        self._send_views([player_id])

    def is_behind(self, stored_version: int) -> bool:
        return self.table.version < stored_version

    async def refresh(self) -> None:
        async with self.lock:
            with contextlib.suppress(StoreError):  # the next look at the store tries again
                await self.reload()

    def forget_if_unused(self) -> None:
        if self.is_in_use:
            return
        if self.tournament:
            self.tournament.release_if_unused()
        else:
            self._timers.stop()
            self._services.forget(self)

    def keep_time(self, told: Told[Any] | None = None) -> None:
        if self._audience.viewers or (self.tournament and self.tournament.is_watched):
            self._timers.follow(self.table, told or self._views.told)
        else:
            self._timers.stop()

    async def reload(self) -> bool:
        """Catch up with the store, and say whether it was ahead. The caller holds the lock."""
        known = self.table
        table = await asyncio.to_thread(stored_table, self._services.store, known.id, known)
        if table is None:
            self.drop_viewers()
            raise StoreError("This table has expired. Make a new one.")
        if table is not known:
            self.show(table)
        return table is not known

    def show(self, table: Table, told: Told[Any] | None = None) -> None:
        self.table = table
        if table.is_roster and not self.tournament and self.is_in_use:  # the host has made room for more
            self._services.direct(self)
        self.keep_time(told)
        if self._ahead.choices:
            self._follow_moves_ahead()
        if table.barred:
            for viewer, player_id in list(self.viewers.items()):
                if is_shut_out(table, player_id):
                    self.turn_away(viewer, SHUT_OUT)
        self._send_views(told=told)
        if self.tournament:
            self.tournament.follow(self)

    def _send_views(self, only: Collection[str] | None = None, told: Told[Any] | None = None) -> None:
        """To every viewer, or to those of some players."""
        try:
            if self._audience.viewers and (only is None or only):
                self._audience.show(self._look(told), self._ahead, only)
        except Exception:
            # The change is saved, so it must not be answered as refused.
            _log.exception("A view could not be built")
            self.drop_viewers()

    def _look(self, told: Told[Any] | None = None) -> Views:
        """The views of this moment."""
        seconds_left = self._timers.seconds_left()
        if self.tournament and self.table.part and (left := self.tournament.level_seconds) is not None:
            seconds_left[None] = left
        self._views = Views(self.table, self._audience.people, seconds_left, self._views, told)
        return self._views

    async def _perform(self, deadline: Deadline, *, play_safe: bool = False) -> None:
        try:
            with self.held():
                move = None
                if deadline.kind == "bot" and not play_safe and deadline in self._timers:
                    move = await bot_move(self.table, deadline, self._look())
                if deadline in self._timers:
                    await self.submit(*command_for(self.table, deadline, move), deadline.turn)
        except (IllegalMoveError, UnreadableError):
            if deadline.kind == "bot" and not play_safe:
                _log.error("A computer player chose a move that was refused, and makes the harmless one")
                await self._perform(deadline, play_safe=True)
        except (InputError, StoreError):
            # Usually the player or another process was quicker, and then the deadline has gone.
            self._timers.retry(deadline)
