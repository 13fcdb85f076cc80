"""Finds out which kind of history a file holds, and reads every round in it."""

import itertools
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from feltwork.errors import InputError, UnreadableError
from feltwork.games import GAMES
from feltwork.games.narration import listed
from feltwork.history.formats.imported_round import Entry, Layout
from feltwork.history.formats.own_csv import OWN
from feltwork.history.formats.sheets import SEPARATORS, bad_line, checked_encoding, rows_of
from feltwork.history.formats.terminal_app_csv import TERMINAL_APP

_LAYOUTS = (OWN, TERMINAL_APP)
_MOST_TITLE_ROWS = 20
# What no title holds: the start of a list of cards, or two cards in a row.
_CARDS = re.compile(r"\[\W*[♠♥♦♣?]|\b[2-9TJQKA][shdc] [2-9TJQKA][shdc]\b", re.IGNORECASE)
_UNKNOWN = (
    "That is not a history that Feltwork reads. "
    "Give a CSV file from 'feltwork history export', or the game_history.csv of Blackjack_terminal-app."
)


def read_entries(data: bytes) -> Iterator[Entry]:
    """Raises `InputError` at the first row that cannot be read."""
    encoding = checked_encoding(data)
    separator, layout, start, names = _find_start(data, encoding)
    for line, cells in rows_of(data, encoding, separator):
        try:
            if line < start:
                _check_title(cells)
            elif header := _header(cells, layout):  # files that were joined repeat it
                names = _checked(header, layout)
            else:
                yield layout.read(_named(cells, names, layout))
        except InputError as error:
            raise bad_line(line, error) from None


def _find_start(data: bytes, encoding: str) -> tuple[str, Layout, int, Sequence[str]]:
    """The separator and layout that make sense soonest, the line on which they do, and the columns."""
    found = []
    for separator in SEPARATORS:
        with suppress(InputError):
            for line, cells in itertools.islice(rows_of(data, encoding, separator), _MOST_TITLE_ROWS):
                if layout := _layout_of(cells):
                    found.append((separator, layout, line, _columns_of(cells, layout)))
                    break
    if not found:
        empty = not data.decode(encoding, errors="replace").strip()
        raise InputError("That file is empty. Choose one that holds a history." if empty else _UNKNOWN)
    return min(found, key=lambda start: start[2])


def _layout_of(cells: list[str]) -> Layout | None:
    for layout in _LAYOUTS:
        if _header(cells, layout):
            return layout
    if len(cells) > 2 and any(map(_CARDS.match, cells)):
        return OWN if any(cell.lower() in GAMES for cell in cells) else TERMINAL_APP
    return None


def _columns_of(cells: list[str], layout: Layout) -> Sequence[str]:
    """Without a header, the usual order, after any empty columns."""
    margin = sum(1 for _ in itertools.takewhile(lambda cell: not cell, cells))
    return (*[""] * margin, *layout.columns)


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


_NAMES = {layout: {_key(name): name for name in layout.columns} for layout in _LAYOUTS}


def _header(cells: list[str], layout: Layout) -> list[str] | None:
    """If the row names most of the columns, each cell's column. Another's keeps its own name."""
    if cells[0].isdigit():
        return None
    known = _NAMES[layout]
    names = [known.get(_key(cell), cell) for cell in cells]
    return names if 2 * len(set(names) & set(layout.columns)) > len(layout.columns) else None


def _checked(names: list[str], layout: Layout) -> list[str]:
    if missing := [name for name in layout.columns if name not in names and name not in layout.optional]:
        raise UnreadableError(f"The header lacks {listed(missing)}. Put that back.")
    if twice := [name for name in layout.columns if names.count(name) > 1]:
        raise UnreadableError(f"The header has {listed(twice)} twice. Remove one.")
    return names


def _check_title(cells: list[str]) -> None:
    """A broken first round must not pass for a title."""
    if any(map(_CARDS.search, cells)) or (cells[0].isdigit() and any(cells[2:])):
        raise UnreadableError("This looks like a round, but cannot be read as one. Mend or remove it.")


def _named(cells: list[str], names: Sequence[str], layout: Layout) -> dict[str, str]:
    named = dict.fromkeys(layout.optional, "") | dict(zip(names, cells, strict=False))
    if missing := [name for name in layout.columns if name not in named]:
        raise UnreadableError(f"The row ends before its {missing[0]}. Mend or remove it.")
    if any(cells[len(names) :]):
        raise UnreadableError("The row has more cells than there are columns. Check its quotes.")
    return named
