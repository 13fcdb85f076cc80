"""The card room: everything that the server and the in-process client ask of it."""

import asyncio
import contextlib

from feltwork.coach.jobs import Jobs
from feltwork.errors import StoreError
from feltwork.games import Chance, RandomChance
from feltwork.protocol import PrivateTableRequest
from feltwork.room.attachment import Attachment
from feltwork.room.audience import Viewer
from feltwork.room.clubs import Clubs
from feltwork.room.coaching import Coach
from feltwork.room.expiry import expire_unused
from feltwork.room.limits import Limits
from feltwork.room.lobby import Lobby
from feltwork.room.open_tables import OpenTables
from feltwork.room.people import People, actor_for
from feltwork.room.poker_studies import PokerStudies
from feltwork.room.solvers import Solvers
from feltwork.room.table_writes import WALLET_GAME, private_table_id
from feltwork.room.timers import Pace
from feltwork.store import Player, Store
from feltwork.store.threads import to_writing_thread
from feltwork.table import Table


class Room:
    """Make it inside a running event loop, and close it before the store."""

    def __init__(
        self,
        store: Store,
        chance: Chance | None = None,
        pace: Pace | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.store, self.limits = store, limits or Limits()
        self.open_tables = OpenTables(
            store, chance or RandomChance(), pace or Pace(), self.limits, self._tell_club
        )
        self.clubs = Clubs(store, self.open_tables, self.limits)
        self.people = People(store)
        self.coach = Coach(self.open_tables.spawn)
        self.studies = PokerStudies(self.open_tables.spawn)
        self.jobs = Jobs(self.limits.jobs, self.limits.all_jobs, self.limits.job_seconds)
        self.solvers = Solvers(store, self.limits)
        self.lobby = Lobby(store, self.open_tables, self.clubs, self.limits)

    async def attach(
        self, table_id: str, player: Player | None, viewer: Viewer, *, only_watching: bool = False
    ) -> Attachment:
        """Send the viewer a view now, and after every change. With no player, they can only watch.

        Someone who is `only_watching` is not sent straight back to their seat at another table.
        """
        if player and table_id == private_table_id(player.id):
            await self.lobby.private(player, PrivateTableRequest(WALLET_GAME))  # made at first need
        live = await self.open_tables.attach(
            table_id, actor_for(player) if player else None, viewer, only_watching=only_watching
        )
        return Attachment(live, viewer, player, self.people, self.coach)

    async def rename(self, player: Player, name: str) -> Player:
        renamed = await self.people.rename(player, name)
        self.open_tables.rename(actor_for(renamed))
        await self.lobby.announce_name(renamed)
        return renamed

    async def _tell_club(self, before: Table, after: Table) -> None:
        await self.clubs.follow(before, after)

    async def expire_hourly(self) -> None:
        """Runs until it is cancelled."""
        while True:
            with contextlib.suppress(StoreError):
                await to_writing_thread(expire_unused, self.store, self.limits.keep_days)
            await asyncio.sleep(3600)

    async def aclose(self) -> None:
        self.jobs.close()
        self.solvers.close()
        await self.open_tables.close()
