"""Tables: one versioned row each, changed only by compare-and-swap."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, Insert, Table, func, insert, select, update

from feltwork.store.database import Database, execute_each
from feltwork.store.rounds import NewRound, append_rounds
from feltwork.store.schema import now, players, rounds, tables, visits

_IDS_A_QUERY = 5000
_AMENDABLE_ROUNDS = 200  # a player may have finished others since, at other tables


class TableRow(Struct, frozen=True, gc=False):
    id: str
    version: int
    format: int
    document: str


class TableWrite(Struct, frozen=True, gc=False):
    """A table's next version, with what must be saved in the same transaction."""

    row: TableRow
    rounds: Sequence[NewRound] = ()
    newcomers: Sequence[str] = ()  # players who sit or wait here for the first time
    amendments: Sequence[tuple[NewRound, NewRound]] = ()  # a round as it was kept, and as it is now


class _SwapLostError(Exception):
    """Rolls back a group in which some table had changed."""


_Writes: TypeAlias = Sequence[TableWrite]

_ROWS = select(tables.c.id, tables.c.version, tables.c.format, tables.c.document)
_SWAP = "UPDATE tables SET version = ?, format = ?, document = ?, updated_at = ? WHERE id = ? AND version = ?"


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, row: TableRow, maker_id: str, *, private: bool, guests: Sequence[str] = ()) -> None:
        """Does nothing if the table is there already, as when two devices ask for one private table."""
        values = asdict(row) | {"owner_id": maker_id if private else None, "updated_at": now()}
        with self._database.writing() as connection:
            connection.execute(insert_if_new(connection, tables), values)
            if not private:
                # A guest who never played may have expired since.
                known = (
                    connection.scalars(select(players.c.id).where(players.c.id.in_(guests))) if guests else ()
                )
                for player_id in (maker_id, *known):
                    _note_visit(connection, player_id, row.id)

    def load(self, table_id: str) -> TableRow | None:
        found = self._database.rows(_ROWS.where(tables.c.id == table_id))
        return TableRow(*found[0]) if found else None

    def of_player(self, player_id: str) -> list[TableRow]:
        """Their private tables and the shared ones that they know, the last played first."""
        visited = select(visits.c.table_id).where(visits.c.player_id == player_id)
        theirs = visited.union(select(tables.c.id).where(tables.c.owner_id == player_id))
        query = _ROWS.where(tables.c.id.in_(theirs)).order_by(tables.c.updated_at.desc())
        return [TableRow(*row) for row in self._database.rows(query)]

    def last_changed(self, player_id: str) -> dict[str, int]:
        """When each of the shared tables that they know was last written."""
        visited = select(visits.c.table_id).where(visits.c.player_id == player_id)
        query = select(tables.c.id, tables.c.updated_at).where(tables.c.id.in_(visited))
        return {row.id: row.updated_at for row in self._database.rows(query)}

    def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        ids = list(table_ids)
        found: dict[str, int] = {}
        with self._database.reading() as connection:
            for start in range(0, len(ids), _IDS_A_QUERY):
                some = tables.c.id.in_(ids[start : start + _IDS_A_QUERY])
                found |= {
                    row.id: row.version
                    for row in connection.execute(select(tables.c.id, tables.c.version).where(some))
                }
        return found

    def save(self, writes: Sequence[TableWrite]) -> set[str]:
        """Commit the writes together. Returns the tables whose swap won; the others are untouched."""
        # In id order, so that two servers never wait for each other's rows.
        ordered = sorted(writes, key=lambda write: write.row.id)
        try:
            return self._commit(ordered, _swap_all)
        except _SwapLostError:
            return self._commit(ordered, _swap_each)

    def save_together(self, writes: Sequence[TableWrite]) -> bool:
        """Commit all of the writes or, if any swap is lost, none. A first version makes its table."""
        try:
            return bool(self._commit(sorted(writes, key=lambda write: write.row.id), _swap_or_make))
        except _SwapLostError:
            return False

    def _commit(self, writes: _Writes, swap: Callable[[Connection, _Writes], _Writes]) -> set[str]:
        with self._database.writing() as connection:
            saved = swap(connection, writes)
            append_rounds(connection, [new for write in saved for new in write.rounds])
            for write in saved:
                for player_id in write.newcomers:
                    _note_visit(connection, player_id, write.row.id)
                for old, new in write.amendments:
                    _amend(connection, old, new)
            if self._database.notices:
                self._database.notices.announce(connection, [write.row.id for write in saved])
        return {write.row.id for write in saved}


def _swap_all(connection: Connection, writes: _Writes) -> _Writes:
    """The quick way, in one statement. It counts the swaps that won, but cannot name them."""
    if _swap(connection, writes) != len(writes):
        raise _SwapLostError
    return writes


def _swap_or_make(connection: Connection, writes: _Writes) -> _Writes:
    _swap_all(connection, [write for write in writes if write.row.version > 1])
    for write in writes:
        if write.row.version == 1:
            connection.execute(insert(tables), asdict(write.row) | {"updated_at": now()})
    return writes


def _swap_each(connection: Connection, writes: _Writes) -> _Writes:
    return [write for write in writes if _swap(connection, [write])]


def _swap(connection: Connection, writes: _Writes) -> int:
    moment, rows = now(), [write.row for write in writes]
    values = [(row.version, row.format, row.document, moment, row.id, row.version - 1) for row in rows]
    return execute_each(connection, _SWAP, values)


def _amend(connection: Connection, old: NewRound, new: NewRound) -> None:
    """The round is known by its text, among the player's newest. If they have wiped it, it stays wiped."""
    theirs = rounds.c.player_id == old.player_id
    newest = connection.scalar(select(func.max(rounds.c.number)).where(theirs)) or 0
    found = (theirs, rounds.c.number > newest - _AMENDABLE_ROUNDS, rounds.c.document == old.document)
    connection.execute(update(rounds).where(*found).values(document=new.document))


def _note_visit(connection: Connection, player_id: str, table_id: str) -> None:
    connection.execute(insert_if_new(connection, visits), {"player_id": player_id, "table_id": table_id})


def insert_if_new(connection: Connection, table: Table) -> Insert:
    if connection.dialect.name == "sqlite":
        return insert(table).prefix_with("OR IGNORE")
    from sqlalchemy.dialects import postgresql  # slow to import, and seldom needed

    return postgresql.insert(table).on_conflict_do_nothing()
