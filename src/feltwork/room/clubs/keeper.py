"""A room's clubs. A table is saved before its club hears of it, so every look at a club first catches up."""

import contextlib
import secrets
from collections.abc import Callable
from functools import partial, reduce

from msgspec.structs import replace

from feltwork.clubs import members, nights, tables
from feltwork.clubs.club import Club
from feltwork.errors import DamagedError, FeltworkError, LimitError, NotFoundError
from feltwork.protocol.clubs import ClubName
from feltwork.room.clubs import stored
from feltwork.room.formats import to_row
from feltwork.room.limits import Limits
from feltwork.room.open_tables import OpenTables
from feltwork.room.people import actor_for
from feltwork.store import Player, Store
from feltwork.store.threads import in_thread, to_writing_thread
from feltwork.table import Table
from feltwork.table.people.regulars import Membership, with_membership
from feltwork.table.people.strangers import is_known
from feltwork.table.user_text import clean_title


class Clubs:
    def __init__(self, store: Store, open_tables: OpenTables, limits: Limits) -> None:
        self._store, self._open, self._limits = store, open_tables, limits
        self._has_adopted = False

    async def create(self, runner: Player, name: str) -> str:
        """A new club's id, which is all that anyone needs to see it."""
        club = Club(secrets.token_hex(10), clean_title(name))
        if sum(one.runs(runner.id) for one in await self.of_player(runner.id)) >= self._limits.clubs:
            raise LimitError(f"You run {self._limits.clubs} clubs, which is the limit. Use one of them.")
        club = members.added(club, actor_for(runner).name, "runner", (runner.id,))
        await to_writing_thread(stored.create, self._store, club)
        return club.id

    async def of_player(self, player_id: str) -> list[Club]:
        """As they are stored, the one with the most nights first."""
        await self.adopt_series()
        found = await in_thread(stored.clubs_of, self._store, player_id)
        return sorted(found, key=lambda club: -len(club.nights))

    async def as_stored(self, club_id: str) -> Club:
        """It may be a moment behind its tables."""
        return await in_thread(stored.load, self._store, club_id)

    async def get(self, club_id: str) -> Club:
        return await self.change(club_id, lambda club: club)

    async def change(self, club_id: str, edit: Callable[[Club], Club]) -> Club:
        """`edit` may run more than once. The club's open tables then hear of the change."""
        club = await self.as_stored(club_id)
        open_tables = await self.open_tables(club)

        def caught_up(club: Club) -> Club:
            return edit(reduce(tables.followed, open_tables, club))

        if await in_thread(caught_up, club) != club:
            club = await to_writing_thread(stored.change, self._store, club_id, caught_up)
        for table in open_tables:
            membership = await in_thread(tables.membership, club, table)
            if with_membership(table, membership) != table:
                await self._open.amend(table, partial(_with_membership_unless_changed, table, membership))
        return club

    async def open_tables(self, club: Club) -> list[Table]:
        found = []
        for night in club.nights:
            if night.table and night.is_open:
                with contextlib.suppress(NotFoundError, DamagedError):
                    found.append(await self._open.load(night.table, None))
        return found

    async def follow(self, before: Table, table: Table) -> None:
        """After a command at any table."""

        def with_worth(club: Club) -> Club:
            """A tournament may be counted before its host says what a chip stands for."""
            night = club.night_at(table.id) if table.worth != before.worth else None
            return nights.changed(club, night, worth=table.worth) if night else club

        if table.club and tables.has_news(before, table):
            with contextlib.suppress(FeltworkError):  # the command stands, and the next look catches up
                await self.change(table.club.id, with_worth)

    async def open_night(self, club: Club, table: Table, maker: Player) -> None:
        """Stores a new table as a night of the club. One who runs that hosts it."""

        def with_night(club: Club) -> Club:
            return (
                club
                if club.night_at(table.id)
                else nights.added(club, tables.title_of(table), table=table.id)
            )

        with_night(club)  # refuses a club that is full
        host = maker.id if maker.id in club.runners else next(iter(club.runners), maker.id)
        number = 1 + sum(one.counts and bool(one.results) for one in club.nights)
        table = replace(table, host=host, night=max(table.night, number))
        table = with_membership(table, tables.membership(club, table))
        guests = [player for one in club.members if one.role != "guest" for player in one.players]
        await to_writing_thread(
            self._store.tables.create, to_row(table), maker.id, private=False, guests=guests
        )
        await self.change(club.id, with_night)

    async def at(self, table: Table, presser: Player) -> Club:
        """The club of a table whose night is over. If it has none, those who played become one."""
        if table.club:
            return await self.get(table.club.id)
        # A table does not know the name of a host who never sat down.
        host = await in_thread(self._store.players.get, table.host) if table.host else None
        founder = actor_for(host if host and is_known(table, host.id) else presser)
        club = tables.founded_at(stored.id_for(table.id), table, founder.id, founder.name)
        await to_writing_thread(stored.create, self._store, club)
        await self._open.amend(table, partial(_named, ClubName(club.id, club.name), table.ended_at))
        return await self.get(club.id)

    async def adopt_series(self) -> None:
        """Stored series become clubs, the first time that this process needs to know."""
        if self._has_adopted:
            return
        for club_id, series in await to_writing_thread(stored.adopt_series, self._store):
            name = ClubName(club_id, (await self.as_stored(club_id)).name)
            for table in series:
                await self._open.amend(table, partial(_named, name, table.ended_at))
            await self.get(club_id)
        self._has_adopted = True


def _named(club: ClubName, ended_at: int | None, table: Table) -> Table:
    return replace(table, club=table.club or club, ended_at=table.ended_at or ended_at)


def _with_membership_unless_changed(seen: Table, membership: Membership, table: Table) -> Table:
    """A place that has passed at the table meanwhile must reach the club before it is overwritten."""
    return with_membership(table, membership) if table.regulars == seen.regulars else table
