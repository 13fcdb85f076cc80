"""Which tables hold something that a person would miss."""

from functools import partial

from feltwork.errors import StoreError
from feltwork.room.formats import from_row
from feltwork.store import Store
from feltwork.store.expiry import expire


def expire_unused(store: Store, days: int) -> None:
    """It blocks."""
    expire(store.database, days, partial(_was_used, store))


def _was_used(store: Store, table_id: str) -> bool:
    """A round was dealt, the host wrote in its ledger, or it is a club's night."""
    try:
        if (row := store.tables.load(table_id)) is None:
            return False
        table = from_row(row)
    except StoreError:
        return True  # what cannot be read is not thrown away
    has_started = table.tournament is not None and table.tournament.state != "open"
    is_a_clubs = table.club is not None or table.night > 1
    return (
        table.number > 0
        or bool(table.part)
        or has_started
        or is_a_clubs
        or any(member.corrected for member in table.members)
    )
