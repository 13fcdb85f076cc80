"""Rounds that a wipe took out of a history. They stay until the wipe is undone, or they are erased."""

from collections.abc import Callable

from sqlalchemy import ColumnElement, case, delete, func, insert, select

from feltwork.store.database import Database
from feltwork.store.players import writing_for
from feltwork.store.rounds import ROUNDS_A_COMMIT, NewRound, RoundRow, append_rounds, read_rounds
from feltwork.store.schema import rounds
from feltwork.store.schema import wiped_rounds as wiped

_FACTS = NewRound.__struct_fields__
_BATCH = ROUNDS_A_COMMIT // 2  # moving a round changes two rows


class WipedRounds:
    """Each player's wipes are numbered from 1. All work is done a batch at a time, for the tables' sake."""

    def __init__(self, database: Database, player_id: str) -> None:
        self._database, self._player_id = database, player_id
        self._theirs = wiped.c.player_id == player_id

    def count(self, *, imported_only: bool = False) -> int:
        which = [wiped.c.imported] * imported_only
        return int(self._database.value(select(func.count()).where(self._theirs, *which)))

    def last_wipe(self) -> int:
        """0 if there is none."""
        return int(self._database.value(select(func.max(wiped.c.wipe)).where(self._theirs)) or 0)

    def only_import(self, wipe: int) -> int | None:
        """The number of the import that all its rounds came with, if there is one."""
        rows = self._database.rows(select(wiped.c.import_number).where(self._of(wipe)).distinct().limit(2))
        return rows[0].import_number if len(rows) == 1 else None

    def wipe(self, wipe: int, above: int = 0, only_import: int = 0) -> int:
        """Returns how many rounds there were. The newest go first, so the history never has a gap.

        Those up to the number `above` stay. With `only_import`, all others go into the next wipe.
        """
        played, count = (rounds.c.player_id == self._player_id) & (rounds.c.number > above), 0
        into = case((rounds.c.import_number == only_import, wipe), else_=wipe + bool(only_import))
        so_far = select(func.min(wiped.c.number))
        while True:
            with writing_for(self._database, self._player_id) as connection:
                newest = connection.scalar(select(func.max(rounds.c.number)).where(played)) or 0
                lowest = min(connection.scalar(so_far.where(self._of(one))) or 0 for one in (wipe, wipe + 1))
                batch = played & (rounds.c.number > newest - _BATCH)
                # Numbered downwards, since a round that ends meanwhile takes a number that a wiped one had.
                rows = select(*rounds.c[_FACTS], rounds.c.number + (lowest - newest - 1), into).where(batch)
                connection.execute(insert(wiped).from_select([*_FACTS, "number", "wipe"], rows))
                count += connection.execute(delete(rounds).where(batch)).rowcount
            if newest <= above + _BATCH:
                return count

    def put_back(self, wipe: int, wanted: Callable[[RoundRow], bool]) -> int:
        """Adds a wipe's wanted rounds to the history, in order, and erases the rest. Returns how many."""
        query = select(*wiped.c[RoundRow.__struct_fields__]).where(self._of(wipe)).order_by(wiped.c.number)
        count = 0
        while rows := read_rounds(self._database, query.limit(_BATCH)):
            kept = [NewRound(**{name: getattr(row, name) for name in _FACTS}) for row in filter(wanted, rows)]
            batch = self._of(wipe) & wiped.c.number.between(rows[0].number, rows[-1].number)
            with writing_for(self._database, self._player_id) as connection:
                if connection.execute(delete(wiped).where(batch)).rowcount:  # or another process was first
                    append_rounds(connection, kept)
                    count += len(kept)
        return count

    def erase(self) -> int:
        """For good. Returns how many rounds there were."""
        count = 0
        while wipe := self.last_wipe():
            batch = wiped.c.number.in_(select(wiped.c.number).where(self._of(wipe)).limit(_BATCH))
            with self._database.writing() as connection:
                count += connection.execute(delete(wiped).where(self._of(wipe), batch)).rowcount
        return count

    def _of(self, wipe: int) -> ColumnElement[bool]:
        return self._theirs & (wiped.c.wipe == wipe)
