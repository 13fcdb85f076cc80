"""How well each player knows each thing that they have drilled."""

from collections.abc import Mapping

from msgspec import Struct
from sqlalchemy import delete, func, insert, select

from feltwork.store.database import Database
from feltwork.store.players import writing_for
from feltwork.store.schema import drills


class Memory(Struct, frozen=True, gc=False):
    level: int
    answered: int  # which of the player's answers, counted from 1, was the last on this topic


class DrillStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def memories(self, player_id: str) -> dict[str, Memory]:
        """By topic."""
        query = select(*drills.c["topic", "level", "answered"]).where(drills.c.player_id == player_id)
        return {topic: Memory(level, answered) for topic, level, answered in self._database.rows(query)}

    def keep(self, player_id: str, topic: str, level: int, known: Mapping[str, Memory] | None = None) -> None:
        """Record an answer, unless another on its topic has come since the memories were `known`."""
        theirs = drills.c.player_id == player_id
        with writing_for(self._database, player_id) as connection:
            last = connection.scalar(select(drills.c.answered).where(theirs, drills.c.topic == topic))
            if known is not None and last != (known[topic].answered if topic in known else None):
                return
            answered = (connection.scalar(select(func.max(drills.c.answered)).where(theirs)) or 0) + 1
            connection.execute(delete(drills).where(theirs, drills.c.topic == topic))
            connection.execute(
                insert(drills).values(player_id=player_id, topic=topic, level=level, answered=answered)
            )
