"""A tournament of many tables in memory. While anyone is connected to one of them, they all play."""

import asyncio
import contextlib
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from feltwork.errors import StoreError
from feltwork.room.audience import Viewer
from feltwork.room.live import LiveTable, Services
from feltwork.room.loading import stored_table
from feltwork.room.retrying import until_saved
from feltwork.room.table_writes import timed, to_write
from feltwork.room.ushering import Usher
from feltwork.store import CommitUnknownError
from feltwork.table import Actor, Change, Table
from feltwork.table.floor import unaided
from feltwork.table.floor.director import direct
from feltwork.table.night.part import published
from feltwork.table.night.stages import tournament_of
from feltwork.table.night_state import table_id


class LiveTournament:
    """The roster's lock is taken before any table's, and a table's only if the step changes it."""

    def __init__(self, roster: LiveTable, opened: Callable[[Table], LiveTable], services: Services) -> None:
        self._roster, self._opened, self._services = roster, opened, services
        self._tables: dict[int, LiveTable] = {}
        self._usher = Usher()
        self._published: Table | None = None
        roster.tournament = self
        roster.table = replace(roster.table, bulletin=None, entry_of=None)  # it may have come with a table

    @property
    def _all(self) -> list[LiveTable]:
        return [self._roster, *self._tables.values()]

    @property
    def is_watched(self) -> bool:
        return any(live.viewers for live in self._all)

    @property
    def roster(self) -> Table:
        return self._roster.table

    @property
    def level_seconds(self) -> float | None:
        return self._roster.level_seconds

    def adopt(self, live: LiveTable) -> None:
        """Each of its tables, as the room opens it."""
        if live.table.part:
            self._tables[live.table.part.number], live.tournament = live, self
            live.keep_time()
            if live.table.running:
                self._services.spawn(live.load_moves_ahead())

    def release_if_unused(self) -> None:
        if not any(live.is_in_use for live in self._all):
            for live in self._all:
                live.tournament = None
                live.forget_if_unused()

    async def refresh(self) -> None:
        if self._roster.tournament is not self:
            return  # it has been let go since this was asked for
        with self._roster.held(), contextlib.suppress(StoreError):  # its next step tries again
            async with self._roster.lock:
                await self._reload(self._roster)

    async def submit(self, live: LiveTable, actor: Actor, text: str, turn: int | None) -> None:
        """Returns once every table that it changes is on disk and shown."""
        with self._roster.held():
            async with self._roster.lock:
                before = self._roster.table
                await until_saved(partial(self._save, live, actor, text, turn), partial(self._reload, live))
            if before.club:
                await self._services.tell_club(before, self._roster.table)

    def welcome(self, live: LiveTable, viewer: Viewer, *, only_watching: bool) -> None:
        for one in self._all:
            one.keep_time()
        self._usher.welcome(self._roster.table, live, viewer, only_watching=only_watching)

    def see_off(self, viewer: Viewer) -> None:
        self._usher.forget(viewer)

    def follow(self, live: LiveTable) -> None:
        """After the roster or a table has changed, here or in another process."""
        roster = self._roster.table
        if live is not self._roster:
            self._usher.call_back(roster, live.table)
            return
        if len(self._tables) < len(tournament_of(roster).tables):
            self._services.spawn(self.refresh())
        self._usher.direct(roster, self._all)
        for one in self._tables.values() if roster.night_is_over else ():
            if one.table.home.version < roster.version:  # no hand is to come that would bring it the news
                one.show(self._with_news(one.table))

    async def _save(self, at: LiveTable, actor: Actor, text: str, turn: int | None) -> bool:
        if at is not self._roster:
            async with at.lock:
                if change := unaided.step(self._with_news(at.table), actor, turn, self._services.chance):
                    return await self._write([change], {at.table.id: at.table})
        if self._lagging():
            await self._reload(at)
        async with contextlib.AsyncExitStack() as locks:
            locked = {self._roster}
            while True:
                before = {live.table.id: (live, live.table) for live in self._all}
                changes = self._direct(at, actor, text, turn)
                written = [before[one.table.id] for one in changes if one.table.id in before]
                for live in {live for live, _ in written} - locked:
                    await locks.enter_async_context(live.lock)
                    locked.add(live)
                if all(live.table is table for live, table in written):  # else a move came between
                    return await self._write(changes, {table.id: table for _, table in written})

    def _with_news(self, table: Table) -> Table:
        """Each version of the roster is published once, for all the tables that come for it."""
        if table.home.version >= self.roster.version:
            return table
        if self._published is None or self._published.version != self.roster.version:
            self._published = published(self.roster)
        return replace(table, roster=self._published)

    def _direct(self, at: LiveTable, actor: Actor, text: str, turn: int | None) -> list[Change]:
        tables = [self._tables[number].table for number in sorted(self._tables)]
        connected = tuple({one.id: one for live in self._all for one in live.people}.values())
        number, chance = at.table.part.number if at.table.part else 0, self._services.chance
        return direct(self._roster.table, tables, number, actor, text, turn, chance, connected)

    async def _write(self, changes: list[Change], before: dict[str, Table]) -> bool:
        changes = [timed(before.get(one.table.id), one) for one in changes]
        try:
            writes = [to_write(before.get(one.table.id, one.table), one) for one in changes]
            if not await self._services.saver.save_together(writes):
                return False
        except CommitUnknownError:
            for live in self._all:
                live.drop_viewers()
            raise
        for change in changes:
            live = self._opened(change.table)
            if live.table.version <= change.table.version:  # a new one may have been found in the store
                live.show(change.table, change.told)
        return True

    def _lagging(self) -> bool:
        """Whether a table here is older than the roster knows it to be. No swap would notice that."""
        return any(
            number not in self._tables or self._tables[number].is_behind(version)
            for number, version in enumerate(tournament_of(self._roster.table).tables, 1)
        )

    async def _reload(self, at: LiveTable) -> bool:
        """Says whether the roster or that table was behind. Moves at other tables change no refusal."""
        store, was = self._services.store, (self._roster.table.version, at.table.version)
        await self._roster.reload()
        roster = self._roster.table
        ids = {table_id(roster.id, at): at for at in range(1, len(tournament_of(roster).tables) + 1)}
        versions = await asyncio.to_thread(store.tables.versions, ids)
        for one, number in ids.items():
            if number in self._tables:
                if self._tables[number].is_behind(versions.get(one, 0)):
                    async with self._tables[number].lock:
                        await self._tables[number].reload()
            elif table := await asyncio.to_thread(stored_table, store, one):
                self._opened(table)
            else:
                raise StoreError(
                    "One of this tournament's tables is missing from the store. Restore a backup."
                )
        return was != (roster.version, at.table.version)
