"""A chart as CSV, for people to edit in a spreadsheet and play back."""

import csv
import io
import re
from collections.abc import Iterator

from feltwork.errors import InputError, quoted
from feltwork.games.narration import listed
from feltwork.odds.charts import CODES, SECTIONS, Chart, Rows, Section, column_names, row_name

_CORNER = "hand"
_CODES = {code.lower(): code for code in CODES}
_CURE = "`feltwork chart --csv` prints a chart to start from."
# By section: the rows that it may have, and those that it must.
_ROWS: dict[Section, tuple[range, range]] = {
    "hard": (range(22), range(5, 21)),
    "soft": (range(11, 22), range(13, 21)),
    "pair": (range(1, 11), range(1, 11)),
    "turned_hard": (range(6, 22), range(6, 21)),
    "turned_soft": (range(13, 22), range(13, 21)),
}
# A chart may leave out either of these groups, but not a part of one.
_GROUPS: tuple[tuple[Section, ...], ...] = (("pair",), ("turned_hard", "turned_soft"))
_SYNONYMS = {"t": "10", "1": "a", "11": "a", "ace": "a", "pair t": "pair 10", "pair 1": "pair a"}


def write_chart(chart: Chart) -> str:
    text = io.StringIO()
    writer, columns = csv.writer(text, lineterminator="\n"), None
    for section in SECTIONS:
        if chart.rows(section) and column_names(section) != columns:
            columns = column_names(section)
            writer.writerow((_CORNER, *columns))
        writer.writerows((_label(section, row), *codes) for row, codes in chart.rows(section).items())
    return text.getvalue()


def read_chart(text: str) -> Chart:
    """Raises `InputError`, naming the line at fault."""
    places = {
        _label(section, row).lower(): (section, row) for section in SECTIONS for row in _ROWS[section][0]
    }
    sections: dict[Section, Rows] = {section: {} for section in SECTIONS}
    header: list[str] = []
    for number, (label, *cells) in _lines(text):
        if label == _CORNER:
            header = cells
            continue
        try:
            if not header:
                raise ValueError(f"the header must come first, and begin with '{_CORNER}'")
            if label not in places:
                raise ValueError(f"{quoted(label)} is not a hand, such as hard 16, soft 18 or pair 8")
            section, row = places[label]
            if row in sections[section]:
                raise ValueError(f"there is a row for {label} already")
            sections[section][row] = _codes(section, header, cells)
        except ValueError as fault:
            raise InputError(f"Line {number} of the chart: {fault}. {_CURE}") from None
    _check_complete(sections)
    return Chart(*sections.values())


def _label(section: Section, row: int) -> str:
    return f"{section.replace('_', ' ')} {row_name(section, row)}"


def _lines(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line that says something, as tidy cells. Spreadsheets differ in what they part them with."""
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        cells = [" ".join(cell.replace('"', " ").lower().split()) for cell in re.split("[,;\t]", line)]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not cells[0].startswith(("#", "sep=")):
            yield number, [_SYNONYMS.get(cell, cell) for cell in cells]


def _codes(section: Section, header: list[str], cells: list[str]) -> tuple[str, ...]:
    columns = [name.lower() for name in column_names(section)]
    if sorted(header) != sorted(columns):
        raise ValueError(f"the header above it must have the columns {', '.join(column_names(section))}")
    if len(cells) != len(header):
        raise ValueError(f"it needs {len(header)} moves, not {len(cells)}")
    for cell in cells:
        if cell not in _CODES:
            raise ValueError(f"{quoted(cell)} is not one of {listed(list(CODES), 'or')}")
        if section != "pair" and "split" in CODES[_CODES[cell]]:
            raise ValueError("only a pair can be split")
    return tuple(_CODES[cells[header.index(column)]] for column in columns)


def _check_complete(sections: dict[Section, Rows]) -> None:
    """A missing row would quietly hit, so a file that was cut short must not pass."""
    left_out = {section for group in _GROUPS if not any(map(sections.get, group)) for section in group}
    for section, rows in sections.items():
        missing = [row for row in _ROWS[section][1] if row not in rows]
        if missing and section not in left_out:
            raise InputError(f"The chart has no row for {_label(section, missing[0])}. {_CURE}")
