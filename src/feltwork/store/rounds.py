"""Each player's finished rounds, numbered from 1."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, func, insert, select, update

from feltwork.chips import Chips
from feltwork.store.database import Database
from feltwork.store.schema import players, rounds


class NewRound(Struct, frozen=True, kw_only=True, gc=False):
    player_id: str
    game: str
    finished_at: int | None
    outcome: str  # win, push or lose
    staked: Chips
    net: Chips
    wallet: Chips | None
    imported: bool = False
    fingerprint: str | None = None
    format: int
    document: str


_NEXT_NUMBER = select(func.coalesce(func.max(rounds.c.number), 0) + 1).where(
    rounds.c.player_id == bindparam("whose")
)
_APPEND = insert(rounds).values(number=_NEXT_NUMBER.scalar_subquery())
_WHOSE = players.c.id.in_(bindparam("ids", expanding=True))
_MARK_PLAYED = update(players).where(_WHOSE, ~players.c.has_played).values(has_played=True)


def append_rounds(connection: Connection, new_rounds: Sequence[NewRound]) -> None:
    """Number and add rounds, inside the caller's transaction."""
    if not new_rounds:
        return
    whose = {"ids": sorted({new.player_id for new in new_rounds})}
    if connection.dialect.name != "sqlite":
        # Another server may be numbering a round of the same player.
        connection.execute(
            select(players.c.id).where(_WHOSE).order_by(players.c.id).with_for_update(key_share=True), whose
        )
    connection.execute(_MARK_PLAYED, whose)
    connection.execute(_APPEND, [asdict(new) | {"whose": new.player_id} for new in new_rounds])


class RoundStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def count(self, player_id: str) -> int:
        with self._database.reading() as connection:
            return int(connection.scalar(_NEXT_NUMBER, {"whose": player_id}) or 1) - 1
