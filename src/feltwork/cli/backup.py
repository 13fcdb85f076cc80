"""`feltwork backup` and `feltwork transfer`."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.options import DbFlag
from feltwork.errors import InputError

if TYPE_CHECKING:
    from feltwork.store import Database


def backup(file: Annotated[Path, typer.Argument(help="A new file for the copy.")], db: DbFlag = None) -> None:
    """Copy the SQLite store, even while it is in use."""
    from feltwork.store.maintenance import back_up

    with closing(_existing(db)) as database:
        back_up(database, file)
    print(f"Copied {database.name} to {file}")


def transfer(
    target: Annotated[str, typer.Argument(help="An empty database: postgresql://HOST/NAME")],
    db: DbFlag = None,
) -> None:
    """Move the store into PostgreSQL."""
    from feltwork.store import Database
    from feltwork.store.maintenance import copy_all

    if not target.startswith("postgres"):
        raise InputError(
            "That is not a PostgreSQL address. Give postgresql://HOST/NAME, or use: feltwork backup"
        )
    with closing(_existing(db)) as source, closing(Database(target)) as destination:
        copied = copy_all(source, destination)
    print(
        f"Copied to {destination.name}: "
        + ", ".join(f"{kind} {copied[kind]:,}" for kind in ("players", "tables", "rounds"))
    )
    print(f"{source.name} is unchanged. Serve the new store with --db.")


def _existing(db: str | None) -> "Database":
    """Opening makes a missing store anew, and a copy of that would pass for a backup."""
    from feltwork.store import Database
    from feltwork.store.location import is_sqlite, sqlite_path

    if is_sqlite(db) and not sqlite_path(db).exists():
        raise InputError(f"There is no store at {sqlite_path(db)}. Name the right one with --db.")
    return Database(db)
