"""An open database: its transactions, its version and its health."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeAlias, cast

from sqlalchemy import Connection, Executable, Row, delete, insert, inspect, select
from sqlalchemy.exc import DBAPIError

from feltwork.errors import StoreError
from feltwork.store import migrations, schema
from feltwork.store.engines import LOG_BYTES, postgres_engine, sqlite_engine
from feltwork.store.failures import (
    BusyError,
    CommitUnknownError,
    DamagedFileError,
    RowRefusedError,
    explained,
    failure,
    sqlite_code,
)
from feltwork.store.location import MEMORY, is_sqlite, prepare_file, sqlite_path
from feltwork.store.notices import Notices
from feltwork.store.sqlite_file import Watch, drafted_copy, name_beside, require_sound

Rows: TypeAlias = Sequence[Row[*tuple[Any, ...]]]

_SET_UP_LOCK = 0x66656C74  # any number that all servers agree on
# After these, SQLite has certainly written nothing.
_ROLLED_BACK = ("SQLITE_FULL", "SQLITE_BUSY", "SQLITE_READONLY", "SQLITE_IOERR_WRITE")
_TRIAL_BYTES = 256 * 1024  # more than a move takes, since a nearly full disk still has room for less


def execute_each(connection: Connection, sql: str, rows: Sequence[tuple[object, ...]]) -> int:
    """Returns how many rows were changed. Plain SQL, for what every move runs, binds its values faster."""
    marked = sql if connection.dialect.name == "sqlite" else sql.replace("?", "%s")
    return connection.exec_driver_sql(marked, list(rows)).rowcount


class Database:
    def __init__(self, location: str | None) -> None:
        self.is_sqlite = is_sqlite(location)
        self.in_memory = location == MEMORY
        self.notices: Notices | None = None
        path = sqlite_path(location) if self.is_sqlite and not self.in_memory else None
        if path:
            prepare_file(path)
            self.name = str(path)
            self._writer, self._checkpointer, self._reader = (
                sqlite_engine(str(path.resolve()), writes=writes) for writes in (True, True, False)
            )
        elif self.in_memory:
            self.name = MEMORY
            self._writer = self._checkpointer = self._reader = sqlite_engine(MEMORY, writes=True)
        else:
            self._writer = self._checkpointer = self._reader = postgres_engine(str(location))
            self.name = self._writer.url.set(drivername="postgresql", query={}).render_as_string()
            self.notices = Notices(self._writer)
        self._data_version: int | None = None
        self._watch: Watch | None = None
        self._write_failed = False
        try:
            self.id = self._open(path and path.resolve())
        except StoreError as error:
            self.close()
            raise StoreError(f"Cannot open {self.name}. {error}") from error.__cause__
        self._watch = Watch(path) if path else None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        if self._watch:
            self._watch.require_own_files()
        with self._noting_damage(), self._reader.connect() as connection:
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
        try:
            with self._noting_damage(), self._writer.connect() as connection:
                if self._watch and self._watch.log_size > LOG_BYTES:
                    self._checkpoint(connection)
                if self.is_sqlite:
                    # Take the write lock first: a reader that asks for it later fails instead of waiting.
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
                self._require_writable()
                _commit(connection)
        except StoreError as error:
            self._write_failed |= not isinstance(error, BusyError | RowRefusedError)
            raise

    def rows(self, query: Executable, **values: object) -> Rows:
        with self.reading() as connection:
            return connection.execute(query, values).all()

    def value(self, query: Executable, **values: object) -> Any:
        """The first of its first row, or None if there is none."""
        with self.reading() as connection:
            return connection.scalar(query, values)

    def write(self, *statements: Executable) -> None:
        """In one transaction."""
        with self.writing() as connection:
            for statement in statements:
                connection.execute(statement)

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
        with self._noting_damage(), self._writer.connect() as connection:
            version = connection.exec_driver_sql("PRAGMA data_version").scalar()
            before, self._data_version = self._data_version, version
        return before != version

    def check(self) -> None:
        """Raises if a move would be refused. Once a write has failed, only another can tell."""
        self.value(select(schema.settings).limit(1))
        self._require_writable()
        if self._write_failed:
            forget = delete(schema.settings).where(schema.settings.c.name == "trial")
            with self.setting_up() as connection:
                connection.execute(forget)
                connection.execute(insert(schema.settings).values(name="trial", value="x" * _TRIAL_BYTES))
            self.write(forget)
            self._write_failed = False

    def close(self) -> None:
        watch, self._watch = self._watch, None  # the log goes with the last connection
        with watch.sparing_damage() if watch else nullcontext():
            for engine in (self._reader, self._checkpointer, self._writer):
                engine.dispose()

    @contextmanager
    def _noting_damage(self) -> Iterator[None]:
        try:
            with explained():
                yield
        except DamagedFileError as error:
            if self._watch:
                self._watch.damage = error.message
            raise

    def _require_writable(self) -> None:
        if watch := self._watch:
            watch.require_own_files()
            if watch.damage:
                raise DamagedFileError(watch.damage)

    def _checkpoint(self, writer: Connection) -> None:
        """Move the log into the file, while one connection holds the write lock for the other.

        Up to SQLite 3.51.2, a checkpoint that starts as another process commits can lose pages:
        https://sqlite.org/wal.html#walresetbug. SQLite's own checkpoints hold no such lock.
        """
        writer.exec_driver_sql("BEGIN IMMEDIATE")
        self._require_writable()
        with self._checkpointer.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close()
        writer.rollback()

    def _open(self, path: Path | None) -> str:
        if path:
            require_sound(path)
        with self.reading() as connection:
            if not self.is_sqlite:
                _require_unicode(connection)
            revision = _revision(connection)
        if revision != migrations.REVISIONS[-1]:
            self._migrate(path)
        with explained(), self._writer.connect() as connection:
            if self.is_sqlite:
                if connection.exec_driver_sql("PRAGMA user_version").scalar():
                    connection.exec_driver_sql("PRAGMA user_version = 0")  # a copy becomes a store
                _switch_to_wal(connection)
            store_id = select(schema.settings.c.value).where(schema.settings.c.name == "store_id")
            return str(connection.execute(store_id).scalar_one())

    def _migrate(self, path: Path | None) -> None:
        """First keeps a copy of a file, which the release that wrote it can still open."""
        with ExitStack() as unless_migrated:
            with self.setting_up() as connection:
                if path and _revision(connection) in migrations.REVISIONS[:-1]:
                    kept = name_beside(path, "before-upgrade")
                    with self.reading() as reader, drafted_copy(_driver(reader), kept) as draft:
                        draft.rename(kept)
                    unless_migrated.callback(kept.unlink)  # or each try would leave another
                migrations.upgrade(connection)
            unless_migrated.pop_all()


def _driver(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)


def _commit(connection: Connection) -> None:
    try:
        connection.commit()
    except DBAPIError as error:
        if sqlite_code(error) in _ROLLED_BACK:
            raise
        raise CommitUnknownError(failure(error).message) from error


def _switch_to_wal(connection: Connection, attempts: int = 200) -> None:
    """SQLite does not wait for this lock as it does for others."""
    for left in reversed(range(attempts)):
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except DBAPIError as error:
            if not left or sqlite_code(error) != "SQLITE_BUSY":
                raise
            time.sleep(0.01)


def _require_unicode(connection: Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):  # the second keeps whatever bytes it is given
        raise StoreError(f"Its encoding, {encoding}, has no suit signs. Create it with ENCODING 'UTF8'.")


def _revision(connection: Connection) -> str | None:
    """None if the database is empty. Refuses, before anything is written, one that is not ours to change."""
    names = inspect(connection).get_table_names()
    if not names:
        return None
    if not migrations.is_store(names):
        raise StoreError("It holds another program's data. Choose an empty database with --db.")
    revision = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    migrations.require_known(revision)
    return revision
