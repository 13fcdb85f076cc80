"""A new private table in place of one whose document is damaged, so that its owner is not locked out."""

import secrets

from msgspec.structs import replace

from feltwork.room.formats import to_row
from feltwork.room.table_writes import private_table_id
from feltwork.store import Store, TableWrite
from feltwork.table import Table
from feltwork.table.state import with_news, with_seat


def replace_damaged(store: Store, owner_id: str, new: Table) -> None:
    """The damaged document is kept under another id, for whoever wants to mend it. It blocks."""
    if (damaged := store.tables.load(new.id)) is None:
        return
    notice = "This table was damaged in the store, and has been set up anew."
    wallets = store.rounds.wallets(owner_id, 1) if new.id == private_table_id(owner_id) else []
    if wallets and (owner := new.seats[0]):
        new = with_seat(new, 0, replace(owner, stack=wallets[-1].chips))
        notice += " Your chips are as they were after your last round."
    aside = replace(damaged, id=f"{damaged.id}-damaged-{secrets.token_hex(4)}")
    store.tables.create(aside, owner_id, private=True)
    store.tables.save([TableWrite(to_row(replace(with_news(new, notice), version=damaged.version + 1)))])
