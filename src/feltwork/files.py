"""People's files: read however they were saved, and written whole or not at all."""

import codecs
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from feltwork.errors import FeltworkError, InputError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# A path may hold a zero, or name the home of a user who does not exist.
_FAILURES = (OSError, ValueError, RuntimeError)


def encoding_of(data: bytes) -> str:
    """Of text that any usual editor or spreadsheet saved."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero that goes with each Latin letter.
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > len(data[:400]) // 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    # One broken letter in a file that is otherwise UTF-8 does not make it another encoding.
    return "cp1252" if not data.isascii() and data.decode(errors="ignore").isascii() else "utf-8"


@contextmanager
def reading(path: str | Path) -> Iterator[BinaryIO]:
    try:
        with Path(path).expanduser().open("rb") as file:
            yield file
    except _FAILURES as error:
        raise InputError(
            f"Cannot read {path}: {_cause(error)}. Check the path and its permissions."
        ) from None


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
    except _FAILURES as error:
        raise FeltworkError(f"Cannot write {path}: {_cause(error)}. Choose another place.") from None
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink()


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or "That is not a path"
