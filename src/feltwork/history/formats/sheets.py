"""Reads a CSV file however a spreadsheet saved it: any usual encoding, separator and line end."""

import csv
import io
import itertools
from collections.abc import Iterator
from typing import TypeAlias

from feltwork.errors import InputError
from feltwork.files import encoding_of

# The line on which a row starts, and its cells.
Row: TypeAlias = tuple[int, list[str]]

SEPARATORS = ",;\t|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def bad_line(line: int, cause: object) -> InputError:
    return InputError(f"Line {line}: {cause} Nothing was imported.", "bad_row")


def checked_encoding(data: bytes) -> str:
    """Refuses a file that is not text, or in which a letter would be lost."""
    if data.startswith(_WORKBOOKS):
        raise InputError("That is a workbook or an archive, not a CSV file. Save it as CSV in UTF-8.")
    encoding = encoding_of(data)
    if encoding == "utf-8":
        try:
            data.decode()
        except UnicodeDecodeError as error:
            line = len(data[: error.start + 1].splitlines())
            raise bad_line(line, "This is not UTF-8 as the rest is. Save the file as CSV in UTF-8.") from None
    return encoding


def rows_of(data: bytes, encoding: str, separator: str) -> Iterator[Row]:
    """The rows that are not blank, with their cells trimmed."""
    text = io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace")
    # The reader takes the end of the file for a closing quote, unless there is a line left to swallow.
    end = "\0end"
    lines = itertools.chain((line.lstrip("\ufeff").rstrip("\n\x1a") + "\n" for line in text), [end])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if cells and cells[-1].endswith(end):
                if cells != [end]:
                    raise bad_line(start, "A quote is never closed. Is the file cut short?")
            elif any(trimmed := [cell.strip() for cell in cells]):
                yield start, trimmed
            start = reader.line_num + 1
    except csv.Error:
        raise bad_line(start, "A cell is far too long. Look for a quote that is never closed.") from None
