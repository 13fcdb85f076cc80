"""The tables that this process holds connections to, kept in step with the store."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from feltwork.errors import NotFoundError
from feltwork.games import Chance
from feltwork.room import admission
from feltwork.room.audience import Viewer
from feltwork.room.group_commit import Saver
from feltwork.room.limits import Limits
from feltwork.room.live import LiveTable, Services
from feltwork.room.live_tournament import LiveTournament
from feltwork.room.loading import stored_table
from feltwork.room.sign_ins import SignIns
from feltwork.room.store_watcher import watch
from feltwork.room.timers import Pace
from feltwork.store import Store
from feltwork.table import Actor, Table

_log = logging.getLogger(__name__)


class OpenTables:
    def __init__(
        self,
        store: Store,
        chance: Chance,
        pace: Pace,
        limits: Limits,
        tell_club: Callable[[Table, Table], Awaitable[None]],
    ) -> None:
        self._store, self._limits = store, limits
        self._services = Services(
            store, Saver(store), chance, pace, self.spawn, self._forget, self._direct, tell_club
        )
        self._live: dict[str, LiveTable] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self.sign_ins = SignIns(store)
        self.spawn(watch(self._live, self._services))
        self.spawn(self.sign_ins.check_every(pace.heal))

    def __len__(self) -> int:
        return len(self._live)

    async def load(self, table_id: str, player_id: str | None) -> Table:
        """The table as it is stored, if this player may come to it."""
        table = (
            await asyncio.to_thread(stored_table, self._store, table_id) if table_id.isprintable() else None
        )
        if table is None or (table.private and table.host != player_id):
            raise NotFoundError("There is no such table. Check the link, or ask the host for a new one.")
        return table

    async def attach(
        self, table_id: str, person: Actor | None, viewer: Viewer, *, only_watching: bool = False
    ) -> LiveTable:
        player_id = person.id if person else None
        live = self._opened(await self.load(table_id, player_id))
        with live.held():
            await (live.tournament or live).refresh()  # it may have changed while it was being loaded
            await live.load_moves_ahead()
            if watcher := admission.make_room(live.home, live.viewers, player_id, self._limits.viewers):
                live.turn_away(watcher, admission.CROWDED_OUT)
            live.add(viewer, person)
            if live.tournament:
                live.tournament.welcome(live, viewer, only_watching=only_watching)
        return live

    def rename(self, person: Actor) -> None:
        for live in list(self._live.values()):
            live.rename(person)

    async def submit(self, table: Table, actor: Actor, text: str) -> None:
        """A command from someone who need not be connected to the table."""
        await self._write(table, lambda live: live.submit(actor, text))

    async def amend(self, table: Table, edit: Callable[[Table], Table]) -> None:
        await self._write(table, lambda live: live.amend(edit))

    async def _write(self, table: Table, write: Callable[[LiveTable], Awaitable[None]]) -> None:
        async def held() -> None:
            live = self._opened(table)
            with live.held():
                await write(live)

        await asyncio.shield(held())  # a write on its way cannot be called back

    def _opened(self, table: Table) -> LiveTable:
        if table.id not in self._live:
            live = self._live[table.id] = LiveTable(table, self._services)
            if table.is_roster:
                self._direct(live)
            elif table.roster and (tournament := self._opened(table.roster).tournament):
                tournament.adopt(live)
        return self._live[table.id]

    def _direct(self, roster: LiveTable) -> None:
        LiveTournament(roster, self._opened, self._services)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run work in the background. If it fails, that is logged and harms nothing else."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def close(self) -> None:
        for live in list(self._live.values()):
            live.drop_viewers()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._services.saver.close()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            _log.error("Background work at a table failed", exc_info=task.exception())

    def _forget(self, live: LiveTable) -> None:
        if self._live.get(live.table.id) is live:
            del self._live[live.table.id]
