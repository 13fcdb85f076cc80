"""Maintenance of a whole store: expiry, backups, and moving to another database."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import delete, exists, func, insert, select

from feltwork.errors import InputError, StoreError
from feltwork.store.database import Database
from feltwork.store.schema import codes, metadata, now, players, settings, tables, visits

_ROWS_AT_ONCE = 2000


def expire(database: Database, days: int) -> None:
    """Forget abandoned shared tables, and players who never played. History is never touched."""
    cutoff = now() - days * 24 * 3600
    abandoned = delete(tables).where(tables.c.owner_id.is_(None), tables.c.updated_at < cutoff)
    never_played = delete(players).where(
        ~players.c.has_played,
        players.c.created_at < cutoff,
        players.c.id.not_in(select(settings.c.value)),  # this computer's own
        ~exists().where(visits.c.player_id == players.c.id),
        ~exists().where(tables.c.owner_id == players.c.id, tables.c.updated_at >= cutoff),
    )
    with database.writing() as connection:
        for statement in (abandoned, never_played, delete(codes).where(codes.c.expires_at <= now())):
            connection.execute(statement)


def back_up(database: Database, target: Path) -> None:
    """Copy a SQLite store as it stands at one moment, while play goes on."""
    if not database.is_sqlite or database.in_memory:
        raise InputError("Only a store in a SQLite file can be copied this way. For PostgreSQL, use pg_dump.")
    if target.exists():
        raise InputError(f"{target} is there already, and was left as it is. Choose a new file name.")
    unfinished = target.with_name(f"{target.name}.unfinished")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=0o600)
        with closing(sqlite3.connect(database.name)) as source, closing(sqlite3.connect(unfinished)) as copy:
            source.backup(copy)
        unfinished.rename(target)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            unfinished.unlink()
        cause = getattr(error, "strerror", None) or error
        raise StoreError(
            f"Cannot write {target}: {cause}. Choose a writable folder with room for it."
        ) from None


def copy_all(source: Database, target: Database) -> dict[str, int]:
    """Fill an unused store from another, whole or not at all. Returns how many rows of each kind."""
    copied = {}
    with source.snapshot() as reader, target.writing() as writer:
        if writer.scalar(select(func.count()).select_from(players)):
            raise InputError(
                f"{target.name} has players already, and was left as it is. Use an empty database."
            )
        writer.execute(delete(settings))  # the store's id comes along, so browsers' cookies still work
        for table in metadata.sorted_tables:
            copied[table.name] = 0
            rows = reader.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings()
            for some in rows.partitions():
                writer.execute(insert(table), [dict(row) for row in some])
                copied[table.name] += len(some)
    return copied
