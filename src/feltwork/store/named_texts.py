"""What players have kept by name: blind structures, and rules."""

from sqlalchemy import Table, delete, insert, select, update

from feltwork.store.database import Database
from feltwork.store.schema import players


class NamedTextStore:
    def __init__(self, database: Database, table: Table) -> None:
        self._database, self._table = database, table

    def of_player(self, player_id: str) -> dict[str, str]:
        kept = self._table
        query = select(kept.c.name, kept.c.text).where(kept.c.player_id == player_id)
        with self._database.reading() as connection:
            return {row.name: row.text for row in connection.execute(query.order_by(kept.c.name))}

    def keep(self, player_id: str, name: str, text: str | None) -> None:
        """None forgets it."""
        kept = self._table
        with self._database.writing() as connection:
            # This keeps the player from expiring and, on PostgreSQL, makes another server wait its turn.
            connection.execute(update(players).where(players.c.id == player_id).values(has_played=True))
            connection.execute(delete(kept).where(kept.c.player_id == player_id, kept.c.name == name))
            if text is not None:
                connection.execute(insert(kept).values(player_id=player_id, name=name, text=text))
