"""Clubs: one versioned row each, changed only by compare-and-swap, with an index of who belongs."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, delete, insert, select, update

from feltwork.store.database import Database
from feltwork.store.rounds import ROUND_ROWS, NewRound, RoundRow, append_rounds, read_rounds
from feltwork.store.schema import clubs, codes, memberships, players, rounds, tables
from feltwork.store.tables import TableRow, insert_if_new

_MOST_ROUNDS_COPIED = 10_000


class ClubRow(Struct, frozen=True, gc=False):
    id: str
    version: int
    format: int
    document: str


class ClubStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, club_id: str) -> ClubRow | None:
        rows = self._database.rows(select(clubs).where(clubs.c.id == club_id))
        return ClubRow(*rows[0]) if rows else None

    def of_player(self, player_id: str) -> list[ClubRow]:
        theirs = select(clubs).join(memberships).where(memberships.c.player_id == player_id)
        return [ClubRow(*row) for row in self._database.rows(theirs.order_by(clubs.c.id))]

    def tables_of_series(self) -> list[tuple[TableRow, int]]:
        """Those that lead to or follow another but have no club, each with when it was last written."""
        text = tables.c.document
        in_series = text.contains('"next_table":') | text.contains('"night":')
        query = select(*tables.c[TableRow.__struct_fields__], tables.c.updated_at)
        query = query.where(tables.c.owner_id.is_(None), in_series, ~text.contains('"club":'))
        return [(TableRow(*row[:-1]), row.updated_at) for row in self._database.rows(query)]

    def played_by(self, player_id: str) -> list[RoundRow]:
        """The last rounds that they have played here, oldest first."""
        theirs = ROUND_ROWS.where(rounds.c.player_id == player_id, ~rounds.c.imported)
        newest = theirs.order_by(rounds.c.number.desc()).limit(_MOST_ROUNDS_COPIED)
        return read_rounds(self._database, newest)[::-1]

    def save(self, row: ClubRow, belonging: Collection[str], copies: Sequence[NewRound] = ()) -> bool:
        """False if someone wrote this version first. The `copies` go into their players' histories."""
        before = (clubs.c.id == row.id, clubs.c.version == row.version - 1)
        with self._database.writing() as connection:
            write = insert_if_new(connection, clubs) if row.version == 1 else update(clubs).where(*before)
            if not connection.execute(
                write.values(asdict(row)).execution_options(preserve_rowcount=True)
            ).rowcount:
                return False
            _index(connection, row.id, belonging)
            append_rounds(connection, copies)
        return True


def _index(connection: Connection, club_id: str, belonging: Collection[str]) -> None:
    """Someone who no longer belongs loses their personal link too."""
    connection.execute(delete(memberships).where(memberships.c.club_id == club_id))
    connection.execute(delete(codes).where(codes.c.club_id == club_id, codes.c.player_id.not_in(belonging)))
    # One who never played may have expired before they came to belong.
    if known := connection.scalars(select(players.c.id).where(players.c.id.in_(belonging))).all():
        connection.execute(insert(memberships), [{"club_id": club_id, "player_id": one} for one in known])
