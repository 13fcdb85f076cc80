"""A chart as CSV, for people to edit in a spreadsheet and play back."""

import csv
import io
import re

from feltwork.errors import InputError, quoted
from feltwork.games.narration import listed
from feltwork.strategy.charts import CODES, SECTIONS, Chart, Rows, Section, column_names, row_name
from feltwork.strategy.grid import Field, filled, read_sheet

_CORNER = "hand"
_CODES = {code.lower(): code for code in CODES} | {"d": "Dh", "r": "Rh"}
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
_COLUMN_NAMES = {name.lower() for section in SECTIONS for name in column_names(section)}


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
    """Raises `InputError`, naming the row and column at fault. Titles and notes are passed over."""
    hands = {
        _label(section, row).lower(): (section, row) for section in SECTIONS for row in _ROWS[section][0]
    }
    sections: dict[Section, Rows] = {section: {} for section in SECTIONS}
    header: list[Field] = []
    for fields in read_sheet(text, "chart"):
        label = next((field for field in fields if _name(field) in hands), None)
        if sum(_name(field) in _COLUMN_NAMES for field in fields) > 2:
            header = fields
        elif label:
            section, row = hands[_name(label)]
            if not header:
                raise InputError(f"{label.place}: A header of the dealer's cards must come first. {_CURE}")
            if row in sections[section]:
                raise InputError(f"{label.place}: There is a row for {label.text} already. Delete one.")
            sections[section][row] = _codes(section, label, header, fields)
        elif any(field.text in _CODES for field in fields):
            first = filled(fields)[0]
            raise InputError(
                f"{first.place}: {quoted(first.text)} is not a hand. Write it as hard 16, soft 18 or pair 8."
            )
    _check_complete(sections)
    return Chart(*sections.values())


def _label(section: Section, row: int) -> str:
    return f"{section.replace('_', ' ')} {row_name(section, row)}"


def _name(field: Field) -> str:
    # A spreadsheet may have given the header's numbers decimals.
    text = re.sub(r"[.,]0+$", "", field.text)
    return _SYNONYMS.get(text, text)


def _codes(section: Section, label: Field, header: list[Field], fields: list[Field]) -> tuple[str, ...]:
    under: dict[str, Field] = {}
    for head, field in zip(header, fields, strict=True):
        if _name(head) in _COLUMN_NAMES and under.setdefault(_name(head), field) is not field:
            raise InputError(f"{head.place}: There is a column for {quoted(head.text)} already. Delete one.")
        if not head.text and field.text in _CODES:
            raise InputError(f"{field.place}: This move has no dealer's card above it. Check the row.")
    codes = []
    for column in column_names(section):
        if column.lower() not in under:
            raise InputError(f"{label.place}: The header above it has no column for {column}. {_CURE}")
        codes.append(_code(section, under[column.lower()], f"{label.text} against {column}"))
    return tuple(codes)


def _code(section: Section, field: Field, situation: str) -> str:
    allowed = [code for code, verbs in CODES.items() if section == "pair" or "split" not in verbs]
    if _CODES.get(field.text) in allowed:
        return _CODES[field.text]
    if field.text in _CODES:
        cause = "Only a pair can be split"
    else:
        cause = f"{quoted(field.text)} is not a move" if field.text else "The move is missing"
    raise InputError(f"{field.place} ({situation}): {cause}. Use {listed(allowed, 'or')}.")


def _check_complete(sections: dict[Section, Rows]) -> None:
    """A missing row would quietly hit, so a file that was cut short must not pass."""
    left_out = {section for group in _GROUPS if not any(map(sections.get, group)) for section in group}
    for section, rows in sections.items():
        missing = [row for row in _ROWS[section][1] if row not in rows]
        if missing and section not in left_out:
            raise InputError(f"The chart has no row for {_label(section, missing[0])}. {_CURE}")
