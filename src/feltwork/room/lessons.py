"""Gives the coach's lessons what only the player's own table knows: its rules, and how they count."""

from feltwork.coach.lessons import AsCounter, Lessons
from feltwork.errors import DamagedError
from feltwork.protocol import RuleValue
from feltwork.room.formats import from_row
from feltwork.room.room import Room
from feltwork.room.table_writes import private_table_id
from feltwork.store import Store


def lessons_for(room: Room, player_id: str) -> Lessons:
    store = room.store
    return Lessons(
        store,
        room.jobs,
        player_id,
        lambda: _usual_rules(store, player_id),
        lambda: as_counter(store, player_id),
    )


def as_counter(store: Store, player_id: str) -> AsCounter:
    row = store.tables.load(private_table_id(player_id))
    try:
        practice = from_row(row).practice if row else None
    except DamagedError:
        practice = None
    return AsCounter(practice.plan, practice.answer) if practice else AsCounter()


def _usual_rules(store: Store, player_id: str) -> dict[str, RuleValue]:
    """Rules without betting have a private table of their own, so there are two to choose from."""
    own = {private_table_id(player_id, betting=betting) for betting in (True, False)}
    row = next((row for row in store.tables.of_player(player_id) if row.id in own), None)
    try:
        table = row and from_row(row)
    except DamagedError:
        return {}
    return table.game.spell_rules(table.rules) if table else {}
