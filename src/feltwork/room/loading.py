"""Reads a table from the store. One of a tournament's many comes with its roster."""

from msgspec.structs import replace

from feltwork.errors import DamagedError
from feltwork.room.formats import from_row
from feltwork.store import Store
from feltwork.table import Table
from feltwork.table.night.part import published


def stored_table(store: Store, table_id: str, known: Table | None = None) -> Table | None:
    """What is still current in `known` is not read again. It blocks."""
    if (row := store.tables.load(table_id)) is None:
        return None
    if known and known.version == row.version:
        return known
    table = from_row(row)
    if table.part is None:
        return table
    if known and known.roster and known.roster.version >= table.part.as_of:
        return replace(table, roster=known.roster)
    if (roster := stored_table(store, table.part.roster_id)) is None:
        raise DamagedError("This table's tournament is missing from the store. Restore a backup.")
    return replace(table, roster=published(roster))
