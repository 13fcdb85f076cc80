"""A new private table in place of one whose document is damaged, so that its owner is not locked out."""

import secrets
from itertools import count, takewhile

from msgspec.structs import replace

from feltwork.errors import DamagedError
from feltwork.room.formats import from_row, to_row
from feltwork.room.table_writes import private_table_id
from feltwork.store import Store, TableRow, TableWrite
from feltwork.table import Table
from feltwork.table.floor.floor import Floor, marked
from feltwork.table.night.stages import changed
from feltwork.table.night_state import table_id
from feltwork.table.state import with_news, with_seat


def require_whole(store: Store, roster: Table) -> None:
    """A tournament of many tables is damaged if any of them is. It blocks."""
    for row in _parts(store, roster):
        from_row(row)


def replace_damaged(store: Store, owner_id: str, new: Table) -> None:
    """A damaged document is kept under another id, for whoever wants to mend it. It blocks."""
    if (old := store.tables.load(new.id)) is None:
        return
    parts = _parts(store, new)
    if not (damaged := list(filter(_is_damaged, [old, *parts]))):
        return  # another request was quicker
    notice = "This table was damaged in the store, and has been set up anew."
    wallets = store.rounds.wallets(owner_id, 1) if new.id == private_table_id(owner_id) else []
    if wallets and (owner := new.seats[0]):
        new = with_seat(new, 0, replace(owner, stack=wallets[-1].chips))
        notice += " Your chips are as they were after your last round."
    new = replace(with_news(new, notice), version=old.version + 1)
    for row in damaged:
        aside = replace(row, id=f"{row.id}-damaged-{secrets.token_hex(4)}")
        store.tables.create(aside, owner_id, private=True)
    tables = _with_empty_tables(new, parts) if parts else [new]
    store.tables.save_together([TableWrite(to_row(one)) for one in tables])


def _parts(store: Store, roster: Table) -> list[TableRow]:
    rows = (store.tables.load(table_id(roster.id, number)) for number in count(1))
    return list(filter(None, takewhile(bool, rows)))


def _is_damaged(row: TableRow) -> bool:
    try:
        from_row(row)
    except DamagedError:
        return True
    return False


def _with_empty_tables(roster: Table, parts: list[TableRow]) -> list[Table]:
    """Their versions go on from the stored ones, so that any copy in memory is seen to be behind."""
    floor, tables = Floor(roster, ()), []
    for row in parts:
        empty = floor.tables[floor.spare_table(list(floor.tables))]
        tables.append(replace(marked(empty, as_of=roster.version), version=row.version + 1))
    return [changed(roster, tables=tuple(one.version for one in tables)), *tables]
