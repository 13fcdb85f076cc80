"""Clubs: one versioned row each, changed only by compare-and-swap, with an index of who belongs."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, delete, exists, func, insert, literal, null, select, update

from feltwork.store.database import Database
from feltwork.store.rounds import claim_numbering
from feltwork.store.schema import clubs, codes, memberships, players, rounds, tables
from feltwork.store.tables import TableRow, insert_if_new

MOST_ROUNDS_COPIED = 10_000


class ClubRow(Struct, frozen=True, gc=False):
    id: str
    version: int
    format: int
    document: str


class ClubStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, club_id: str) -> ClubRow | None:
        with self._database.reading() as connection:
            row = connection.execute(select(clubs).where(clubs.c.id == club_id)).first()
        return None if row is None else ClubRow(*row)

    def of_player(self, player_id: str) -> list[ClubRow]:
        theirs = select(clubs).join(memberships).where(memberships.c.player_id == player_id)
        with self._database.reading() as connection:
            return [ClubRow(*row) for row in connection.execute(theirs.order_by(clubs.c.id))]

    def tables_of_series(self) -> list[tuple[TableRow, int]]:
        """Those that lead to or follow another but have no club, each with when it was last written."""
        text = tables.c.document
        in_series = text.contains('"next_table":') | text.contains('"night":')
        query = select(*tables.c[TableRow.__struct_fields__], tables.c.updated_at)
        with self._database.reading() as connection:
            rows = connection.execute(
                query.where(tables.c.owner_id.is_(None), in_series, ~text.contains('"club":'))
            )
            return [(TableRow(*row[:-1]), row.updated_at) for row in rows]

    def save(
        self, row: ClubRow, belonging: Collection[str], histories: Collection[tuple[str, str]] = ()
    ) -> bool:
        """False if someone wrote this version first. Each of `histories` is copied to its second player."""
        before = (clubs.c.id == row.id, clubs.c.version == row.version - 1)
        with self._database.writing() as connection:
            write = insert_if_new(connection, clubs) if row.version == 1 else update(clubs).where(*before)
            if not connection.execute(
                write.values(asdict(row)).execution_options(preserve_rowcount=True)
            ).rowcount:
                return False
            _index(connection, row.id, belonging)
            for old, new in histories:
                _copy_history(connection, old, new)
        return True


def _index(connection: Connection, club_id: str, belonging: Collection[str]) -> None:
    """Someone who no longer belongs loses their personal link too."""
    connection.execute(delete(memberships).where(memberships.c.club_id == club_id))
    connection.execute(delete(codes).where(codes.c.club_id == club_id, codes.c.player_id.not_in(belonging)))
    # One who never played may have expired before they came to belong.
    if known := connection.scalars(select(players.c.id).where(players.c.id.in_(belonging))).all():
        connection.execute(insert(memberships), [{"club_id": club_id, "player_id": one} for one in known])


def _copy_history(connection: Connection, old: str, new: str) -> None:
    """The newest rounds that were played here, less those that `new` has. The wallet stays with `old`."""
    if connection.scalar(select(players.c.id).where(players.c.id == new)) is None:
        return
    claim_numbering(connection, [new])
    own = rounds.alias()
    newest = connection.scalar(select(func.max(own.c.number)).where(own.c.player_id == new)) or 0
    same = (
        own.c.player_id == new,
        own.c.finished_at == rounds.c.finished_at,
        own.c.document == rounds.c.document,
    )
    played = select(rounds).where(rounds.c.player_id == old, ~rounds.c.imported, ~exists().where(*same))
    wanted = played.order_by(rounds.c.number.desc()).limit(MOST_ROUNDS_COPIED).subquery()
    number = func.row_number().over(order_by=wanted.c.number) + newest
    values = {**wanted.c, "player_id": literal(new), "number": number, "wallet": null()}
    connection.execute(insert(rounds).from_select(list(values), select(*values.values())))
