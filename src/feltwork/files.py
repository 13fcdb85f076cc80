"""People's files: read however they were saved, and written whole or not at all."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from feltwork.errors import FeltworkError, InputError

_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# A path may hold a zero, or name the home of a user who does not exist.
_FAILURES = (OSError, ValueError, RuntimeError)


def decode_text(data: bytes, name: str) -> str:
    """The text of a file from any usual editor or spreadsheet. `name` is what a refusal calls it."""
    from charset_normalizer import from_bytes

    if data.startswith(_WORKBOOKS):
        raise InputError(
            f"{name} is a workbook or an archive, not text. Save the sheet as CSV, and give that."
        )
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False)
    # The library ranks readings by how much they look like prose, which says little of a table of numbers.
    best = min(readings, key=lambda text: (text.encoding != "utf_8", text.encoding != "cp1252"), default=None)
    if best is None:
        raise InputError(f"{name} is not text, or is damaged or cut short. Save it again in UTF-8.")
    return str(best)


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
