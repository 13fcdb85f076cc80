"""How to connect to each kind of database."""

import sqlite3
import threading
from typing import Any

from sqlalchemy import URL, Engine, PoolProxiedConnection, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from feltwork.errors import InputError, StoreError

BUSY_SECONDS = 10
LOG_BYTES = 4 * 1024 * 1024  # a log that is longer than this is due for a checkpoint
POSTGRES_OPTIONS: dict[str, Any] = {
    # Without these, a database that vanishes silently would hold a command for many minutes.
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "tcp_user_timeout": 15_000,
    "client_encoding": "utf8",
    "prepare_threshold": None,  # a pooler may run the next statement on another connection
}


class _Pool(QueuePool):
    """A plain pool that is closed at the wrong moment leaves a thread waiting for a connection in vain."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._lending = threading.RLock()

    def connect(self) -> PoolProxiedConnection:
        with self._lending:
            return super().connect()

    def dispose(self) -> None:
        with self._lending:
            super().dispose()


def sqlite_engine(path: str, *, writes: bool) -> Engine:
    """An engine that writes has one connection, so this process's writers queue instead of spinning."""
    engine = create_engine(
        URL.create("sqlite", database=path),
        poolclass=_Pool,
        pool_size=1 if writes else 8,
        max_overflow=0,
        hide_parameters=True,
        connect_args={"check_same_thread": False, "isolation_level": None, "timeout": BUSY_SECONDS},
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain sync stops at the drive's cache
        if writes:
            connection.execute("PRAGMA cache_size = -16384")  # KiB: a finished round touches six indexes
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA wal_autocheckpoint = 0")  # `Database` does it more safely
        connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")

    return engine


def postgres_engine(location: str) -> Engine:
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise InputError("That is not a database address. Give a file, :memory: or postgresql://HOST/NAME.")
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            pool_pre_ping=True,
            hide_parameters=True,
            connect_args=POSTGRES_OPTIONS,
        )
    except ImportError:
        raise StoreError(
            "The PostgreSQL driver is missing. Install it: pip install 'feltwork[postgres]'"
        ) from None
