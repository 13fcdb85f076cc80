"""Finds out which kind of history a file holds, and reads every round in it."""

import itertools
import re
from collections.abc import Iterator, Sequence

from feltwork.csv_reader import CsvError, Row, read_rows
from feltwork.errors import InputError, UnreadableError
from feltwork.files import decode_text
from feltwork.games import GAMES
from feltwork.games.narration import listed
from feltwork.history.formats.imported_round import Cells, Entry, Layout, Tail
from feltwork.history.formats.own_csv import OWN
from feltwork.history.formats.terminal_app_csv import TERMINAL_APP

MOST_BYTES = 50 * 1024 * 1024
_LAYOUTS = (OWN, TERMINAL_APP)
_MOST_TITLE_ROWS = 20
# Marks a row as data, not a title: the start of a list of cards, or two cards in a row.
_CARDS = re.compile(r"\[\W*[♠♥♦♣?]|\b[2-9TJQKA][shdc] [2-9TJQKA][shdc]\b", re.IGNORECASE)
WHAT_IS_READ = (
    "Import hands from PokerStars, GGPoker or Poker Now, in Open Hand History or PHH, "
    "a CSV file from 'feltwork history export', or the game_history.csv of Blackjack_terminal-app."
)
_OTHER_KINDS = {
    r"\s*\Z": "That file is empty.",
    r'[\s\[]*\{\s*"': "That file is JSON. Records of rounds are not imported: 'feltwork replay' plays them.",
}


def read_entries(data: bytes) -> Iterator[Entry]:
    """Raises `InputError` at the first row that cannot be read."""
    if data.startswith(b"SQLite format"):
        raise InputError(
            "That file is a database. Import the CSV file that 'feltwork history export --db FILE' makes."
        )
    if len(data) > MOST_BYTES:
        raise InputError(f"That file is too large: the limit for CSV is {MOST_BYTES >> 20} MB.", "too_large")
    text = decode_text(data, "That file")
    try:
        yield from _entries(text)
    except CsvError as error:
        raise _bad_line(error.line, error) from None


def _entries(text: str) -> Iterator[Entry]:
    layout, start = _find_start(text)
    names = _header(start.cells, layout) or _usual_columns(start.cells, layout)
    before = None
    for row, following in itertools.pairwise(itertools.chain(read_rows(text), [None])):
        assert row is not None
        try:
            if row.line < start.line:
                _check_title(row.cells)
            elif header := _header(row.cells, layout):  # files that were joined repeat it
                names, before = _checked(header, layout), None
            else:
                if following is None and not text.endswith(("\n", "\r")):
                    _check_whole(row.cells, before, names, layout)
                yield layout.read(_named(row.cells, names, layout))
                before = row.cells
        except InputError as error:
            raise _bad_line(row.line, error) from None


def _bad_line(line: int, cause: InputError) -> InputError:
    return InputError(f"Line {line}: {cause} Nothing was imported.", "bad_row")


def _find_start(text: str) -> tuple[Layout, Row]:
    """The first row that is a header or a round, and its layout."""
    for opening, kind in _OTHER_KINDS.items():
        if re.match(opening, text):
            raise InputError(f"{kind} {WHAT_IS_READ}")
    for row in itertools.islice(read_rows(text), _MOST_TITLE_ROWS):
        if layout := _layout_of(row.cells):
            return layout, row
    raise InputError(f"That is not a history that Feltwork reads. {WHAT_IS_READ}")


def _layout_of(cells: list[str]) -> Layout | None:
    for layout in _LAYOUTS:
        if _header(cells, layout):
            return layout
    if len(cells) > 2 and any(map(_CARDS.match, cells)):
        return OWN if any(cell.lower() in GAMES for cell in cells) else TERMINAL_APP
    return None


def _usual_columns(cells: list[str], layout: Layout) -> Sequence[str]:
    """Without a header, the usual order, after any empty columns."""
    margin = sum(1 for _ in itertools.takewhile(lambda cell: not cell, cells))
    return (*[""] * margin, *layout.columns)


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


_NAMES = {
    layout: {_key(name): name for name in layout.columns}
    | {_key(old): new for old, new in layout.earlier_names}
    for layout in _LAYOUTS
}


def _header(cells: list[str], layout: Layout) -> list[str] | None:
    """Each cell's column, if the row names most of ours. An unknown column keeps its own name."""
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


def _check_whole(cells: list[str], before: list[str] | None, names: Sequence[str], layout: Layout) -> None:
    """A last row with no line end is cut short if it is narrower than the row before, or ends unlike it."""
    tail, extra = layout.tail, layout.tail.columns if layout.tail else ()
    last = layout.columns[-len(extra) - 1]
    has_tail = names[-1] in extra
    width = len(names) - sum(name in extra for name in names) if has_tail else None
    row, before, columns = cells[:width], before and before[:width], names[:width]
    has_ending = layout.ending.search(before[-1]) if before else columns[-1] == last
    if (
        len(row) < len(before or columns)
        or (has_ending and not layout.ending.search(row[-1]))
        or (tail and has_tail and _tail_may_be_cut(tail, _named(cells, names, layout), names[-1]))
    ):
        raise UnreadableError(
            "The file seems cut short in this row. Get it again. If it is whole, end it with a line break."
        )


def _tail_may_be_cut(tail: Tail, cells: Cells, last: str) -> bool:
    return not tail.ending.search(cells[last]) if last == tail.columns[-1] else tail.may_be_cut(cells)


def _named(cells: list[str], names: Sequence[str], layout: Layout) -> dict[str, str]:
    named = dict.fromkeys(layout.optional, "") | dict(zip(names, cells, strict=False))
    if missing := [name for name in layout.columns if name not in named]:
        raise UnreadableError(f"The row ends before its {missing[0]}, as if cut short. Mend or remove it.")
    if any(cells[len(names) :]):
        raise UnreadableError("The row has more cells than there are columns. Check its quotes.")
    return named
