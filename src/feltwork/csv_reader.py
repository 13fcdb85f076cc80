"""Splits CSV text into rows, whichever separator and line end it was saved with."""

import csv
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from feltwork.errors import InputError

_SEPARATORS = "\t;,|"  # the earlier wins a tie, since a comma may also be a decimal point
_SAMPLE_ROWS = 100
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n)|([^\r\n]+)")
_EXCEL_HINT = re.compile(r'\ufeff?"?sep=', re.IGNORECASE)


class Row(NamedTuple):
    number: int  # as a spreadsheet counts
    line: int  # as an editor counts, which differs once a cell holds a line break
    cells: list[str]


class CsvError(InputError):
    def __init__(self, message: str, row: int, line: int) -> None:
        super().__init__(message)
        self.row, self.line = row, line


def read_rows(text: str) -> Iterator[Row]:
    """The rows that are not blank, with their cells trimmed. Raises `CsvError` at a broken quote."""
    return _rows(text, max(_SEPARATORS, key=lambda separator: _regularity(text, separator)))


def _regularity(text: str, separator: str) -> int:
    """How many of the first rows this separator splits into the same number of cells."""
    widths = Counter[int]()
    with suppress(CsvError):
        for row in itertools.islice(_rows(text, separator), _SAMPLE_ROWS):
            widths[len(row.cells)] += len(row.cells) > 1
    return max(widths.values(), default=0)


def _rows(text: str, separator: str) -> Iterator[Row]:
    # Files that were joined may each bring a byte-order mark, and DOS's mark for the end.
    lines = ((line[1] or line[2] or "").strip("\ufeff\x1a") + "\n" for line in _LINE.finditer(text))
    # `csv` takes the end of the text for a closing quote. An open quote shows by swallowing this line.
    end = "\0end"
    reader = csv.reader(itertools.chain(lines, [end]), delimiter=separator, skipinitialspace=True)
    number, line = 0 if _EXCEL_HINT.match(text) else 1, 1
    try:
        for cells in reader:
            if cells and cells[-1].endswith(end):
                if cells != [end]:
                    raise CsvError("A quote is never closed. Is the file cut short?", number, line)
            elif number and any(trimmed := [cell.strip() for cell in cells]):
                yield Row(number, line, trimmed)
            number, line = number + 1, reader.line_num + 1
    except csv.Error:
        raise CsvError(
            "A cell is far too long. Look for a quote that is never closed.", number, line
        ) from None
