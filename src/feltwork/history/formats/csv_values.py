"""Single cells of a CSV file: written so that a spreadsheet leaves them alone, and read back."""

import re
import unicodedata
from datetime import UTC, datetime
from decimal import Decimal
from time import gmtime, strftime

from feltwork.chips import Chips, parse_chips
from feltwork.csv_writer import text_in
from feltwork.errors import UnreadableError, quoted

TWO_DAYS = "ambiguous_day"  # an error's code
_LONGEST_TEXT = 1500  # room for a result in which ten players each win a pot
_WHOLE = re.compile(r"([0-9]{1,18}|[0-9]{1,3}(?:[ ,'][0-9]{3}){1,5})(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,15})?[eE][+-]?0?[0-9]")
_DATE = re.compile(
    r"([0-9]{1,4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,4}),?[ T]+([0-9]{1,2})(:[0-9:.]+) ?([AP]M)? ?(.*)"
)
_YEARS = range(1971, 3000)  # that every platform can show


def read_text(cell: str) -> str:
    """One line, with nothing in it that could act on a terminal or break a page."""
    if len(cell) > _LONGEST_TEXT:
        raise UnreadableError(f"{quoted(cell)} is too long. Use at most {_LONGEST_TEXT} characters.")
    spaced = " ".join(cell.split())
    if not spaced.isprintable():
        # The two joiners are part of emoji and of some scripts.
        spaced = "".join(
            letter for letter in spaced if letter.isprintable() or letter in "\u200c\u200d"
        ).strip()
    return text_in(spaced)


def _plain_number(cell: str) -> str:
    written = unicodedata.normalize("NFKC", cell).strip().lstrip("'")
    return (
        f"{Decimal(written.replace(',', '.')).normalize():f}" if _SCIENTIFIC.fullmatch(written) else written
    )


def read_whole(cell: str, what: str, most_digits: int = 9) -> int:
    match = _WHOLE.fullmatch(_plain_number(cell))
    digits = re.sub(r"\D", "", match[1]) if match else ""
    if not 0 < len(digits) <= most_digits:
        raise UnreadableError(f"{quoted(cell)} is not a {what}. Write a whole number, such as 17.")
    return int(digits)


def read_chips(cell: str) -> Chips:
    return parse_chips(_plain_number(cell) or "0")


def read_signed_chips(cell: str) -> Chips:
    """`-10`, `+10`, and a loss as accountants write it: `(10)` or `10-`."""
    loss = re.fullmatch(r"[$€£]?[-−](.+)|\((.+)\)|(.+)-", cell := _plain_number(cell))
    return -parse_chips("".join(loss.groups(""))) if loss else parse_chips(cell.removeprefix("+") or "0")


def time_cell(seconds: int | None) -> str:
    # A spreadsheet would take a plainer form for a date, and save it with day and month in its own order.
    return "" if seconds is None else strftime("%Y-%m-%dT%H:%M:%SZ", gmtime(seconds))


def read_time(cell: str) -> int | None:
    """UTC, unless the cell says otherwise."""
    if not cell:
        return None
    try:
        moment = datetime.fromisoformat(_as_iso(cell))
        if moment.year not in _YEARS:
            raise ValueError(cell)
    except ValueError:
        raise UnreadableError(f"{quoted(cell)} is not a time. Write it as 2026-01-31T18:30:00Z.") from None
    return int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())


def _as_iso(cell: str) -> str:
    match = _DATE.fullmatch(" ".join(cell.upper().split()))
    if match is None:
        raise ValueError(cell)
    year, month, day, hour = map(int, match.groups()[:4])
    if len(match[1]) < 4:
        year, month, day = day, month, year
        if month > 12:
            month, day = day, month
        elif day <= 12 and day != month and "." not in cell[:3]:
            raise UnreadableError(
                f"{quoted(cell)} may have the day or the month first. Write it as 2026-01-31T18:30:00Z.",
                TWO_DAYS,
            )
    if match[6]:
        hour = hour % 12 + 12 * (match[6] == "PM")
    return f"{year:04}-{month:02}-{day:02}T{hour:02}{match[5]}{match[7].removeprefix('UTC')}"
