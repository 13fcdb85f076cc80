"""A blind structure as text: a level a line, or a table pasted from a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from msgspec.structs import replace

from feltwork.chips import CHIP, parse_chips
from feltwork.csv_reader import read_rows
from feltwork.errors import InputError, quoted
from feltwork.protocol.night import Level
from feltwork.table.structure import checked, stakes_text

_EXAMPLE = "Write a level a line, such as '25/50 ante 5, 10 min' or '25/50, 20 hands', or 'break 5 min'."
_LONGEST_LINE = 100

_NUMBER = r"\d+(?:[,.']\d{3})*"
_MIN = r"m(?:in(?:ute)?s?)?\.?"
_LEVEL = re.compile(
    rf"""
    (?: level\ ?\d+[:.)]?\  | \d+[:.)]\  )?
    (?P<small>{_NUMBER}) \ ?[/-]\ ? (?P<big>{_NUMBER})
    (?: (?: [,;]?\ ?\(?ante:?\ ? | \ ?/\ ? ) (?P<ante>{_NUMBER}) \)? )?
    (?: [,;]?\ (?:for\ )? (?: (?P<minutes>\d+(?:[.,]\d\d?)?)\ ?{_MIN} | (?P<hands>\d+)\ hands? ) )?
    """,
    re.VERBOSE,
)
_BREAK = re.compile(rf"break[,:]? (\d{{1,4}})(?: ?{_MIN})?|(\d{{1,4}})[ -]?{_MIN} break")
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]00?$")  # a spreadsheet may save 25 as 25.0
_HEADINGS = {
    "level": ("", "level", "lvl", "round", "no"),
    "small": ("small", "smallblind", "sb"),
    "big": ("big", "bigblind", "bb"),
    "blinds": ("blinds",),
    "ante": ("ante", "antes"),
    "minutes": ("minutes", "min", "mins", "duration", "length", "durationmin", "lengthmin"),
    "hands": ("hands",),
    "notes": ("note", "notes", "remark", "remarks", "comment", "comments", "start", "starts", "starttime"),
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings}


def as_text(levels: Sequence[Level]) -> str:
    lines = []
    for level in levels:
        length = f"{level.minutes} min" if level.minutes else f"{level.hands} hands" if level.hands else ""
        lines.append(", ".join(filter(None, (stakes_text(level), length))))
        lines += [f"break {level.break_minutes} min"] if level.break_minutes else []
    return "\n".join(lines)


def from_text(text: str) -> tuple[Level, ...]:
    """A level that gives no length lasts as long as the one before it."""
    levels: list[Level] = []
    for number, written in list(_table_as_lines(text)) or enumerate(text.splitlines(), 1):
        line = " ".join(written.strip('\ufeff"').lower().split())
        if (rest := _BREAK.fullmatch(line)) and levels:
            levels[-1] = replace(levels[-1], break_minutes=levels[-1].break_minutes + int(rest[1] or rest[2]))
        elif found := len(line) < _LONGEST_LINE and _LEVEL.fullmatch(line):
            levels.append(_level(found, levels[-1] if levels else Level(0, 0), number))
        elif line and (levels or re.search(r"\d", line)):  # else it is a title
            raise InputError(f"Line {number}: {quoted(written.strip())} is not a level. {_EXAMPLE}")
    return checked(levels)


def _table_as_lines(text: str) -> Iterator[tuple[int, str]]:
    """A pasted spreadsheet as a level a line. Empty if no row names the columns."""
    columns: list[str] = []
    for row in read_rows(text):
        if columns:
            if any(row.cells[len(columns) :]):
                raise InputError(f"Line {row.line} has more cells than there are headings. Name each column.")
            yield row.line, _as_line(dict(zip(columns, row.cells, strict=False)), row.line)
            continue
        named = [_COLUMNS.get(re.sub("[^a-z]", "", cell.lower()), "") for cell in row.cells]
        if len(named) > 1 and {"big", "blinds"} & set(named):
            for cell, column in zip(row.cells, named, strict=True):
                if not column or (cell and named.count(column) > 1 and column not in ("level", "notes")):
                    raise InputError(
                        f"The column {quoted(cell)} is unknown, or there twice. "
                        "Keep Level, Small blind, Big blind, Ante, Minutes or Hands, and Notes."
                    )
            columns = named


def _as_line(cells: dict[str, str], line: int) -> str:
    cells = {name: _ZERO_DECIMALS.sub("", cell) for name, cell in cells.items()}
    minutes, ante, hands = (cells.get(name, "").strip("-–— ") for name in ("minutes", "ante", "hands"))
    minutes += " min" if minutes[-1:].isdigit() else ""
    blinds = cells.get("blinds") or f"{cells.get('small', '')}/{cells.get('big', '')}"
    if breaks := [cell for cell in cells.values() if "break" in cell.lower()]:
        if _LEVEL.fullmatch(blinds):
            raise InputError(f"Line {line} has both blinds and a break. Give the break a row of its own.")
        return f"break {minutes}" if minutes else breaks[0]
    return ", ".join(filter(None, (blinds, ante and f"ante {ante}", minutes, hands and f"{hands} hands")))


def _level(found: re.Match[str], before: Level, line: int) -> Level:
    try:
        small, big, ante = (parse_chips(found[name] or "0") // CHIP for name in ("small", "big", "ante"))
    except InputError as error:
        raise InputError(f"Line {line}: {error}") from None
    if found["minutes"]:
        return Level(small, big, ante, minutes=Decimal(found["minutes"].replace(",", ".")))
    if found["hands"]:
        return Level(small, big, ante, hands=int(found["hands"]))
    return Level(small, big, ante, before.minutes, before.hands)
