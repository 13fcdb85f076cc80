"""What players have kept by name: blind structures, and rules."""

from sqlalchemy import Table, delete, insert, select

from feltwork.store.database import Database
from feltwork.store.players import writing_for


class NamedTextStore:
    def __init__(self, database: Database, table: Table) -> None:
        self._database, self._table = database, table

    def of_player(self, player_id: str) -> dict[str, str]:
        kept = self._table
        query = select(kept.c.name, kept.c.text).where(kept.c.player_id == player_id)
        return {row.name: row.text for row in self._database.rows(query.order_by(kept.c.name))}

    def keep(self, player_id: str, name: str, text: str | None) -> None:
        """None forgets it."""
        kept = self._table
        with writing_for(self._database, player_id) as connection:
            connection.execute(delete(kept).where(kept.c.player_id == player_id, kept.c.name == name))
            if text is not None:
                connection.execute(insert(kept).values(player_id=player_id, name=name, text=text))
