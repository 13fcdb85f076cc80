"""The blind structures that hosts have kept, by name."""

from sqlalchemy import delete, insert, select, update

from feltwork.store.database import Database
from feltwork.store.schema import players, structures


class StructureStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_player(self, player_id: str) -> dict[str, str]:
        query = select(structures.c.name, structures.c.text).where(structures.c.player_id == player_id)
        with self._database.reading() as connection:
            return {row.name: row.text for row in connection.execute(query.order_by(structures.c.name))}

    def keep(self, player_id: str, name: str, text: str | None) -> None:
        """None forgets it."""
        with self._database.writing() as connection:
            # This keeps the player from expiring and, on PostgreSQL, makes another server wait its turn.
            connection.execute(update(players).where(players.c.id == player_id).values(has_played=True))
            connection.execute(
                delete(structures).where(structures.c.player_id == player_id, structures.c.name == name)
            )
            if text is not None:
                connection.execute(insert(structures).values(player_id=player_id, name=name, text=text))
