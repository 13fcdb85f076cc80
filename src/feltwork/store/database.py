"""An open database: its transactions, its version, and its failures in plain words."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection, inspect, select
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from feltwork.errors import StoreError
from feltwork.store import migrations, schema
from feltwork.store.engines import postgres_engine, sqlite_engine
from feltwork.store.location import DAMAGED, MEMORY, files_at, is_sqlite, prepare_file, sqlite_path
from feltwork.store.notices import Notices

_SET_UP_LOCK = 0x66656C74  # any number that all servers agree on
# After these, SQLite has certainly written nothing.
_ROLLED_BACK = ("SQLITE_FULL", "SQLITE_BUSY", "SQLITE_READONLY", "SQLITE_IOERR_WRITE")
_ADVICE = {
    "FULL": "The disk is full. Free some space, and try again.",
    "IOERR": "The disk is full or failing. Free some space, and try again.",
    "BUSY": "Another program is holding the store. Try again in a moment.",
    "READONLY": "The store cannot be written. Check its permissions.",
    "CANTOPEN": "The store cannot be opened. Check its permissions.",
    "PERM": "The store cannot be opened. Check its permissions.",
    "NOMEM": "The computer is out of memory. Close other programs, and try again.",
}
_POSTGRES_ADVICE = {  # by SQLSTATE
    "42501": "The database's user lacks a permission. Make that user the owner of the database.",
    "25006": "The database takes no writes. Connect to the primary, not to a replica.",
    "53100": _ADVICE["FULL"],
}
_GONE = (
    "The store's file was deleted, moved or replaced while in use, so nothing more can be saved. "
    "Move it back, or start Feltwork again."
)


def execute_each(connection: Connection, sql: str, rows: Sequence[tuple[object, ...]]) -> int:
    """Returns how many rows were changed. Plain SQL, for what every move runs, binds its values faster."""
    marked = sql if connection.dialect.name == "sqlite" else sql.replace("?", "%s")
    return connection.exec_driver_sql(marked, list(rows)).rowcount


class CommitUnknownError(StoreError):
    """The database went away during a commit, which may or may not have happened."""


class RowRefusedError(StoreError):
    """The database is well, but one row of the transaction does not fit it."""


class Database:
    def __init__(self, location: str | None) -> None:
        self.is_sqlite = is_sqlite(location)
        self.in_memory = location == MEMORY
        self.notices: Notices | None = None
        if self.in_memory:
            self.name = MEMORY
            self._writer = self._reader = sqlite_engine(MEMORY, writes=True)
        elif self.is_sqlite:
            prepare_file(path := sqlite_path(location))
            self.name = str(path)
            self._writer, self._reader = (sqlite_engine(self.name, writes=writes) for writes in (True, False))
        else:
            self._writer = self._reader = postgres_engine(str(location))
            self.name = self._writer.url.set(drivername="postgresql", query={}).render_as_string()
            self.notices = Notices(self._writer)
        self._data_version: int | None = None
        self._files: tuple[int, ...] | None = None
        try:
            self.id = self._open()
        except StoreError as error:
            self.close()
            raise StoreError(f"Cannot open {self.name}. {error}") from error.__cause__
        self._files = files_at(self.name) if self.is_sqlite and not self.in_memory else None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        self._require_own_files()
        with _explained(), self._reader.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """For several reads that must all see the same moment."""
        with self.reading() as connection:
            repeatable = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else repeatable)
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, on disk by the time that the block has ended."""
        with _explained(), self._writer.connect() as connection:
            if self.is_sqlite:
                # Take the write lock first: a reader that asks for it later fails instead of waiting.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            self._require_own_files()
            try:
                connection.commit()
            except DBAPIError as error:
                if _sqlite_code(error) in _ROLLED_BACK:
                    raise
                raise CommitUnknownError(_advice(error)) from error

    @contextmanager
    def setting_up(self) -> Iterator[Connection]:
        """For what a store gets once. Servers that start together take turns, as SQLite's writers do."""
        with self.writing() as connection:
            if not self.is_sqlite:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SET_UP_LOCK})")
            yield connection

    def changed_elsewhere(self) -> bool:
        """Whether another process may have written since this was last asked."""
        if self.in_memory or not self.is_sqlite:
            return not self.in_memory
        with _explained(), self._writer.connect() as connection:
            before, self._data_version = (
                self._data_version,
                connection.exec_driver_sql("PRAGMA data_version").scalar(),
            )
        return before != self._data_version

    def check(self) -> None:
        with self.reading() as connection:
            connection.execute(select(schema.settings).limit(1))

    def close(self) -> None:
        self._files = None  # the log goes with the last connection
        self._reader.dispose()
        self._writer.dispose()

    def _require_own_files(self) -> None:
        """SQLite would go on writing to a file that no longer has a name."""
        if self._files and self._files != files_at(self.name):
            raise StoreError(_GONE)

    def _open(self) -> str:
        with self.reading() as connection:
            if not self.is_sqlite:
                _require_unicode(connection)
            current = _is_current(connection)
        if not current:
            with self.setting_up() as connection:
                migrations.upgrade(connection)
        with _explained(), self._writer.connect() as connection:
            if self.is_sqlite:
                _switch_to_wal(connection)
            store_id = select(schema.settings.c.value).where(schema.settings.c.name == "store_id")
            return str(connection.execute(store_id).scalar_one())


def _switch_to_wal(connection: Connection, attempts: int = 200) -> None:
    """SQLite does not wait for this lock as it does for others."""
    for left in reversed(range(attempts)):
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except DBAPIError as error:
            if not left or _sqlite_code(error) != "SQLITE_BUSY":
                raise
            time.sleep(0.01)


def _require_unicode(connection: Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):  # the second keeps whatever bytes it is given
        raise StoreError(f"Its encoding, {encoding}, has no suit signs. Create it with ENCODING 'UTF8'.")


def _is_current(connection: Connection) -> bool:
    """Refuses, before anything is written, a database that is not ours to change."""
    names = inspect(connection).get_table_names()
    if not names:
        return False
    if not {"alembic_version", schema.settings.name} <= set(names):
        raise StoreError("It holds another program's data. Choose an empty database with --db.")
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if revision not in migrations.REVISIONS:
        raise StoreError("A newer Feltwork wrote it, so it was left as it is. Upgrade Feltwork to open it.")
    return bool(revision == migrations.REVISIONS[-1])


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (IntegrityError, DataError) as error:
        raise RowRefusedError("The store refused that change. Start again from the home page.") from error
    except DBAPIError as error:
        raise StoreError(_advice(error)) from error
    except PoolTimeoutError as error:
        raise StoreError("The store is too busy. Try again in a moment.") from error


def _sqlite_code(error: DBAPIError) -> str:
    return getattr(error.orig, "sqlite_errorname", "")


def _advice(error: DBAPIError) -> str:
    if not isinstance(error.orig, sqlite3.Error):
        return _POSTGRES_ADVICE.get(
            getattr(error.orig, "sqlstate", ""),
            "The database is away or refuses. Check that it is running, and its address, user and password.",
        )
    # Damage shows in many ways: as a bad page, as text that is not text, as a missing table.
    return _ADVICE.get([*_sqlite_code(error).split("_"), ""][1], DAMAGED)
