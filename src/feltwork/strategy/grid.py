"""Reads a small table of text, however a person or a spreadsheet saved it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from feltwork.errors import InputError

_DELIMITERS = "\t;,|"  # the earlier wins a tie, since a comma may also be a decimal point


class Field(Struct, frozen=True):
    """One cell: its text, in lower case with single spaces, and where a person would look for it."""

    text: str
    place: str

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Put this cell's place before any error about it."""
        try:
            yield
        except InputError as error:
            raise InputError(f"{self.place}: {error.message}") from None


def read_sheet(text: str, name: str) -> list[list[Field]]:
    """The rows that say something, all of one width. Lines that begin with # are comments."""
    if "\0" in text:
        raise InputError(f"The {name} is not a text file. Save it as CSV.")
    lines = io.StringIO(text.removeprefix("\ufeff"), newline=None).readlines()
    if lines and re.match(r'"?sep=', lines[0]):  # Excel's hint, which it does not count as a row
        del lines[0]
    lines = ["\n" if line.lstrip().startswith("#") else line for line in lines]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
    delimiter = max(_DELIMITERS, key=lambda sign: sum(sign in line for line in unquoted))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        rows = {number: [tidy(cell) for cell in row] for number, row in enumerate(reader, 1)}
    except csv.Error:
        raise InputError(f"Row {reader.line_num} of the {name} is too long. Check its quotes.") from None
    columns = sorted({at for row in rows.values() for at, cell in enumerate(row) if cell})
    return [
        [
            Field(row[at] if at < len(row) else "", f"Row {number}, column {_letters(at)} of the {name}")
            for at in columns
        ]
        for number, row in rows.items()
        if any(row)
    ]


def tidy(cell: str) -> str:
    plain = unicodedata.normalize("NFKC", cell).lower().replace("−", "-").replace("–", "-")
    # A leading apostrophe is how a spreadsheet is told to leave text alone.
    return " ".join(plain.split()).removeprefix("'")


def filled(row: list[Field]) -> list[Field]:
    return [field for field in row if field.text]


def _letters(column: int) -> str:
    """A, B, and on to Z, AA, AB."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
