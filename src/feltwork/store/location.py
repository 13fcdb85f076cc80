"""Where data lives."""

import os
from pathlib import Path

import platformdirs

from feltwork.errors import StoreError

MEMORY = ":memory:"
DAMAGED = "The file is damaged or not a store. It was left as it is: move it away, or restore a backup."
_SMALLEST_DATABASE = 512


def data_folder() -> Path:
    home = os.environ.get("FELTWORK_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("feltwork", appauthor=False)


def is_sqlite(location: str | None) -> bool:
    return location is None or "://" not in location or location.startswith("sqlite:///")


def sqlite_path(location: str | None) -> Path:
    if location is None:
        return data_folder() / "feltwork.db"
    return Path(location.removeprefix("sqlite:///")).expanduser()


def files_at(path: str) -> tuple[int, ...] | None:
    """What tells a database's file and its log from any others of the same names. None if one is missing."""
    try:
        return tuple([os.stat(name).st_ino for name in (path, f"{path}-wal")])  # noqa: PTH116
    except OSError:
        return None


def prepare_file(path: Path) -> None:
    """Make the file and its folder if they are missing, for this user alone: it holds hidden cards."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        # Closing any descriptor of an open database would drop this process's locks on it.
        if not path.exists():
            path.touch(mode=0o600)
        if path.is_dir():
            raise IsADirectoryError(0, "It is a folder, not a file")
        if not (os.access(path, os.R_OK | os.W_OK) and os.access(path.parent, os.W_OK)):
            raise PermissionError(0, "Permission denied")
        if 0 < path.stat().st_size < _SMALLEST_DATABASE:  # SQLite would take it for empty, and write over it
            raise StoreError(f"Cannot open {path}. {DAMAGED}")
    except OSError as error:
        cause = "A file is in the way of its folder" if isinstance(error, FileExistsError) else error.strerror
        raise StoreError(
            f"Cannot keep data in {path}: {cause}. Set FELTWORK_HOME or --db to a writable place."
        ) from None
