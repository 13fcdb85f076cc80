"""A SQLite store's file and its log: examining, copying and watching them, and writing to neither.

Every read here goes through SQLite, because closing a descriptor of our own would drop this process's locks.
"""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from urllib.parse import quote

from feltwork.errors import StoreError
from feltwork.store.engines import BUSY_SECONDS
from feltwork.store.failures import BusyError, DamagedFileError, explained

_SMALLEST_DATABASE = 512
_GONE = (
    "The store's file was deleted, moved or replaced while in use, so nothing more can be saved. "
    "Move it back, or start Feltwork again."
)
_COPIED_OVER = (
    "A backup was copied over the store, whose old log would damage it, so it is not written to. "
    "Stop Feltwork, and run: feltwork restore FILE"
)


def log_of(path: Path) -> Path:
    """Where the newest moves are, until they are checkpointed into the file itself."""
    return Path(f"{path}-wal")


def size_of(path: Path) -> int:
    return found.st_size if (found := _stat(path)) else 0


def name_beside(path: Path, why: str) -> Path:
    """A new name, such as feltwork.replaced-2027-01-02.db."""
    stem = f"{path.stem}.{why}-{datetime.now().astimezone():%Y-%m-%d}"
    names = (path.with_stem(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    return next(name for name in names if not (name.exists() or log_of(name).exists()))


@contextmanager
def looking_at(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that leaves the file and its folder as they are."""
    if _is_copy(path):
        how = "immutable=1"  # a log beside it is another file's
    elif log_of(path).exists():
        how = "mode=ro"  # any other connection checkpoints as it closes
    else:
        writable = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
        how = "mode=rw" if writable else "immutable=1"  # one that only reads would leave an empty log
    with explained(), closing(_connect(path, how)) as connection:
        yield connection


@contextmanager
def alone_with(path: Path) -> Iterator[sqlite3.Connection]:
    """Keeps every other program out. Raises `BusyError` if one has the store open, however idle it is."""
    with explained(), closing(_connect(path, "mode=rw", seconds=1)) as connection:
        # A file may be too damaged to lock, but SQLite says that it is busy before it finds that.
        try:
            with suppress(DamagedFileError), explained():
                connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except BusyError:
            raise BusyError(
                f"{path} is in use, so nothing was done. Stop the server, terminal or window that has it."
            ) from None
        yield connection


def require_sound(path: Path) -> None:
    """Reads the whole file."""
    if size_of(log_of(path)) and _is_copy(path):
        raise DamagedFileError(_COPIED_OVER)
    require_whole(path)


def require_whole(path: Path) -> None:
    if 0 < size_of(path) < _SMALLEST_DATABASE:  # SQLite would take it for empty, and write over it
        raise DamagedFileError
    with looking_at(path) as connection:
        connection.text_factory = bytes
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != (b"ok",):
            raise DamagedFileError


@contextmanager
def drafted_copy(source: sqlite3.Connection, target: Path) -> Iterator[Path]:
    """The database at one moment, in a single file beside `target`, to be renamed before the block ends."""
    draft = target.with_name(f".feltwork-{secrets.token_hex(4)}.part")
    try:
        draft.touch(mode=0o600)  # it holds hidden cards
        with explained(), closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
            copy.executescript("PRAGMA journal_mode = DELETE; PRAGMA user_version = 1")
        yield draft
    except OSError as error:
        raise StoreError(f"Cannot write {target}: {error.strerror}. Check its folder.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _is_copy(path: Path) -> bool:
    """Whether it bears the mark of `drafted_copy`. Opening a store takes that off, before it has a log."""
    with suppress(sqlite3.Error), closing(_connect(path, "immutable=1")) as connection:
        return bool(connection.execute("PRAGMA user_version").fetchone()[0])
    return False


class Watch:
    """Notices what happens to an open store behind SQLite's back."""

    def __init__(self, path: Path) -> None:
        self._path, self._log = path, log_of(path.resolve())  # a link's log is beside its target
        self._files = _identities(_stat(self._path), _stat(self._log))
        self._last_written = (0, 0)
        self.damage = ""  # once found, why nothing more is written

    @property
    def log_size(self) -> int:
        return size_of(self._log)

    def require_own_files(self) -> None:
        """SQLite would go on writing to a file that has lost its name, or has other contents."""
        file = _stat(self._path)
        if not file or _identities(file, _stat(self._log)) != self._files:
            raise StoreError(_GONE)
        if (written := (file.st_mtime_ns, file.st_size)) != self._last_written:
            if _is_copy(self._path):
                self.damage = _COPIED_OVER
            self._last_written = written

    @contextmanager
    def sparing_damage(self) -> Iterator[None]:
        """Close the store inside this: the last connection to go would checkpoint, unless it only reads."""
        with suppress(StoreError):
            self.require_own_files()
        last = None
        if self.damage:
            with suppress(sqlite3.Error):
                last = _connect(self._path, "mode=ro")
                last.execute("PRAGMA schema_version")
        yield
        if last:
            last.close()


def _connect(path: Path, how: str, seconds: int = BUSY_SECONDS) -> sqlite3.Connection:
    address = quote(bytes(path.resolve()))  # `as_uri` would give a network share a host, which SQLite refuses
    return sqlite3.connect(f"file:{address}?{how}", timeout=seconds, uri=True, isolation_level=None)


def _stat(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None


def _identities(*files: os.stat_result | None) -> list[int | None]:
    return [file.st_ino if file else None for file in files]
