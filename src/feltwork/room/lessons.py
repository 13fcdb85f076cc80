"""Gives the coach's lessons the rules of the player's own table."""

from feltwork.coach.lessons import Lessons
from feltwork.protocol import RuleValue
from feltwork.room.documents import from_row, private_table_id
from feltwork.store import Store


def lessons_for(store: Store, player_id: str) -> Lessons:
    return Lessons(store, player_id, lambda: _usual_rules(store, player_id))


def _usual_rules(store: Store, player_id: str) -> dict[str, RuleValue]:
    row = store.tables.load(private_table_id(player_id))
    table = row and from_row(row)
    return table.game.spell_rules(table.rules) if table else {}
