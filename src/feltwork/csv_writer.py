"""Writes CSV in which a spreadsheet finds no formula."""

import csv
import io
import re
from collections.abc import Iterable

_SIGN = "[-=+@＝＋－＠]"
# A spreadsheet may be set to split at any mark, so a cell may begin after any of them, quoted or not.
_FORMULA = re.compile(rf"(?<![^\W_])(?={_SIGN})|^(?=['\s])")
_GUARD = re.compile(rf"(?<![^\W_])'(?={_SIGN})|^'(?=['\s])")


def csv_text(rows: Iterable[Iterable[object]], line_end: str = "\n") -> str:
    """Pass any text that people typed through `text_cell`."""
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows(rows)
    return text.getvalue()


def text_cell(text: str) -> str:
    """With an apostrophe wherever a formula could start, which makes it text."""
    return _FORMULA.sub("'", text)


def text_in(cell: str) -> str:
    """What `text_cell` was given."""
    return _GUARD.sub("", cell)
