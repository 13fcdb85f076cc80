"""People's files, read however they were saved."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path
from typing import IO, BinaryIO

from feltwork.errors import InputError

_SAMPLE_BYTES = 256 * 1024


def decode_text(data: bytes, name: str) -> str:
    """The text of a file from any usual editor or spreadsheet. `name` is what a refusal calls it."""
    if (encoding := _encoding_of(data)) is None:
        raise InputError(f"{name} is not text. If it is a workbook, save the sheet as CSV, and give that.")
    try:
        return data.decode(encoding)
    except UnicodeError:
        raise InputError(f"{name} is damaged or cut short. Get it again, or save it in UTF-8.") from None


def as_text(file: IO[bytes]) -> TextIOWrapper:
    """For a file too long to hold. It goes by the start, and marks whatever later does not fit that."""
    encoding = _encoding_of(file.read(_SAMPLE_BYTES))
    file.seek(0)
    return TextIOWrapper(file, "utf-8" if encoding in (None, "ascii") else encoding, "replace")


def _encoding_of(data: bytes) -> str | None:
    from chardet import EncodingEra, detect

    return detect(data, encoding_era=EncodingEra.MODERN_WEB, max_bytes=len(data) + 1)["encoding"]


def read_text(file: BinaryIO, name: str, most_bytes: int) -> str:
    """The whole of a file's text, with plain line ends."""
    return decode_text(read_bytes(file, name, most_bytes), name).replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(file: IO[bytes], name: str, most_bytes: int) -> bytes:
    if len(data := file.read(most_bytes + 1)) > most_bytes:
        raise InputError(f"{name} is too long. Give a file of at most {most_bytes:,} bytes.", "too_large")
    return data


@contextmanager
def reading(path: str | Path) -> Iterator[BinaryIO]:
    with reading_at(path) as place, place.open("rb") as file:
        yield file


@contextmanager
def reading_at(path: str | Path) -> Iterator[Path]:
    try:
        yield Path(path).expanduser()
    # A path may hold a zero, or name the home of a user who does not exist.
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or "That is not a path"
        raise InputError(f"Cannot read {path}: {cause}. Check the path and its permissions.") from None
