"""Moves chosen before their turn. They are kept apart from the table, whose version would give them away."""

from msgspec import Struct
from sqlalchemy import delete, insert, select

from feltwork.store.database import Database
from feltwork.store.schema import moves_ahead


class MoveAhead(Struct, frozen=True, gc=False):
    verb: str
    situation: str  # for which it was chosen; it means nothing in any other


class MoveAheadStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_table(self, table_id: str) -> dict[str, MoveAhead]:
        """By player."""
        rows = self._database.rows(select(moves_ahead).where(moves_ahead.c.table_id == table_id))
        return {row.player_id: MoveAhead(row.verb, row.situation) for row in rows}

    def keep(self, table_id: str, player_id: str, move: MoveAhead | None) -> None:
        """None takes it back."""
        key = {"table_id": table_id, "player_id": player_id}
        new = [insert(moves_ahead).values(**key, verb=move.verb, situation=move.situation)] if move else []
        self._database.write(delete(moves_ahead).filter_by(**key), *new)
