"""Clubs in the store. Everything here blocks."""

import contextlib
import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from feltwork.clubs.club import Club
from feltwork.clubs.stored_series import club_of_series
from feltwork.errors import DamagedError, NotFoundError, StoreError
from feltwork.room.clubs import histories
from feltwork.room.formats import from_row
from feltwork.store import NewRound, Store
from feltwork.store.clubs import ClubRow
from feltwork.table import Table

FORMAT = 1
_ATTEMPTS = 30


def id_for(table_id: str) -> str:
    """Of the club that a table founds. Two servers that found it at once arrive at the same."""
    return sha256(f"club {table_id}".encode()).hexdigest()[:20]


def load(store: Store, club_id: str) -> Club:
    return _read(_row(store, club_id))


def clubs_of(store: Store, player_id: str) -> list[Club]:
    found = []
    for row in store.clubs.of_player(player_id):
        with contextlib.suppress(StoreError):  # one damaged club must not hide the others
            found.append(_read(row))
    return found


def create(store: Store, club: Club) -> None:
    """Does nothing if it is there already."""
    _save(store, club, 1)


def change(store: Store, club_id: str, edit: Callable[[Club], Club]) -> Club:
    """If another writer comes between, `edit` is given what they wrote."""
    for attempt in range(_ATTEMPTS):
        row = _row(store, club_id)
        before = _read(row)
        after = edit(before)
        copies = list(histories.following(store, before, after, partial(clubs_of, store)))
        if after == before or _save(store, after, row.version + 1, copies):
            return after
        time.sleep(random.uniform(0, 0.005 * attempt))
    raise StoreError("The club is too busy, so nothing was done. Try again.")


def adopt_series(store: Store) -> list[tuple[str, list[Table]]]:
    """Makes a club of each series of format 2. Returns their ids, with the tables that are yet to be told."""
    tables = {}
    for row, changed_at in store.clubs.tables_of_series():
        with contextlib.suppress(StoreError):
            table = from_row(row)
            moment = table.ended_at or changed_at
            tables[table.id] = replace(table, ended_at=moment) if table.night_is_over else table
    adopted = []
    for first in tables.keys() - {table.next_table for table in tables.values()}:
        series = [tables[first]]
        while series[-1].next_table in tables:
            series.append(tables[series[-1].next_table])
        if series[-1].night > 1:
            # Named after the last, which is the last to be told, so that an adoption cut short is resumed.
            create(store, club_of_series(id_for(series[-1].id), series))
            adopted.append((id_for(series[-1].id), series))
    return adopted


def _row(store: Store, club_id: str) -> ClubRow:
    row = store.clubs.load(club_id) if club_id.isprintable() else None
    if row is None:
        raise NotFoundError("There is no such club. Check the link, or ask a member for it.")
    return row


def _read(row: ClubRow) -> Club:
    if row.format > FORMAT:
        raise StoreError("A newer Feltwork wrote this club. Upgrade Feltwork to open it.")
    try:
        return msgspec.json.decode(row.document, type=Club)
    except msgspec.DecodeError as error:
        raise DamagedError("This club is damaged in the store. Restore a backup.") from error


def _save(store: Store, club: Club, version: int, copies: Sequence[NewRound] = ()) -> bool:
    row = ClubRow(club.id, version, FORMAT, msgspec.json.encode(club).decode())
    return store.clubs.save(row, {one for member in club.members for one in member.players}, copies)
