"""The files that a history is imported from and exported to."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from feltwork.errors import FeltworkError, InputError
from feltwork.history.importing import check_size
from feltwork.protocol.history import MAX_IMPORT_BYTES


def read_file(path: str | Path) -> bytes:
    try:
        with Path(path).expanduser().open("rb") as file:
            check_size(os.fstat(file.fileno()).st_size)
            return read_stream(file)
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(
            f"Cannot read {path}: {_cause(error)}. Check the path and its permissions."
        ) from None


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(MAX_IMPORT_BYTES + 1)
    check_size(len(data))
    return data


@contextmanager
def replacing(path: str | Path) -> Iterator[BinaryIO]:
    """A file to write to. It takes the place of `path` only once it is whole."""
    draft = None
    try:
        target = Path(path).expanduser().resolve()
        # A device or a pipe is written to, never replaced.
        if target.is_file() or not target.exists():
            draft = target.with_name(f".feltwork-{secrets.token_hex(4)}.part")
        with (draft or target).open("wb") as file:
            yield file
        if draft:
            draft.replace(target)
    except (OSError, ValueError, RuntimeError) as error:
        raise FeltworkError(f"Cannot write {path}: {_cause(error)}. Choose another place.") from None
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink()


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or "That is not a path"
