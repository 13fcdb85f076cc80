"""Gives the coach's lessons the rules that the player last played by."""

from feltwork.coach.lessons import Lessons
from feltwork.errors import DamagedError
from feltwork.protocol import RuleValue
from feltwork.room.formats import from_row
from feltwork.room.room import Room
from feltwork.room.table_writes import private_table_id
from feltwork.store import Store


def lessons_for(room: Room, player_id: str) -> Lessons:
    return Lessons(room.store, room.jobs, player_id, lambda: _usual_rules(room.store, player_id))


def _usual_rules(store: Store, player_id: str) -> dict[str, RuleValue]:
    """Rules without betting have a private table of their own, so there are two to choose from."""
    own = {private_table_id(player_id, betting=betting) for betting in (True, False)}
    row = next((row for row in store.tables.of_player(player_id) if row.id in own), None)
    try:
        table = row and from_row(row)
    except DamagedError:
        return {}
    return table.game.spell_rules(table.rules) if table else {}
