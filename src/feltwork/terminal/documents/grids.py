"""Tables of figures, coloured squares, and lists of entries."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.console import Group
from rich.style import Style
from rich.table import Table
from rich.text import Text

from feltwork.display.documents import colour_of, holding_text
from feltwork.display.past_rounds import time_text
from feltwork.protocol.documents import Cell, Entry, Grid, Squares
from feltwork.terminal.blocks import clickable, key_cap
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.cards import with_card_faces
from feltwork.terminal.drawing.layout import Picture, beside, width_of
from feltwork.terminal.page import Choice

_NARROWEST_SQUARE, _WIDEST_TITLE = 3, 24
_ONE_LINE = 44  # letters of cards that fit beside the rest at 80 columns


def signed(text: str, colour: str = "") -> Text:
    return Text(text, f"ink.{colour or colour_of(text)}")


def draw_grid(grid: Grid) -> Table:
    table = Table(box=None, pad_edge=False, header_style=palette.QUIET, show_header=bool(grid.columns))
    for at, head in enumerate(grid.columns or [""] * len(grid.rows[0])):
        table.add_column(Text(head), justify="left" if at < grid.words else "right", overflow="fold")
    for row in grid.cells:
        table.add_row(
            *(
                Text.assemble(
                    signed(cell.text, cell.colour) if at or cell.colour else cell.text, style=_link(cell)
                )
                for at, cell in enumerate(row)
            )
        )
    return table


def draw_squares(squares: Squares, width: int) -> Group:
    """The first grid and the key stand beside the other grids, if there is room."""
    first, *rest = map(_squares, squares.grids)
    others = [line for grid in rest for line in grid]
    legend = [
        Text(),
        *(_square(key, key.text, _NARROWEST_SQUARE) + f" {key.meaning}" for key in squares.legend),
    ]
    in_two_columns = beside([first + legend, others], gap=2)
    return Group(*(in_two_columns if width_of(in_two_columns) <= width else first + others + legend))


def _squares(grid: Grid) -> Picture:
    rows, heads = grid.cells, grid.columns[1:]
    texts = [text for _, *cells in rows for cell in cells for text in (cell.text, *cell.marks)]
    width = max(_NARROWEST_SQUARE, *(len(text) + 1 for text in (*heads, *texts)))
    margin = max(len(row[0].text) for row in rows)
    lines = [
        Text(grid.title, "heading"),
        Text(" " * margin + " " + "".join(f"{h:^{width}}" for h in heads), "quiet"),
    ]
    for heading, *cells in rows:
        for at, line in enumerate(zip_longest(*([cell.text, *cell.marks] for cell in cells), fillvalue="")):
            drawn = (_square(cell, text, width) for cell, text in zip(cells, line, strict=True))
            lines.append(Text.assemble(f"{'' if at else heading.text:>{margin}} ", *drawn, no_wrap=True))
    return lines


def _square(cell: Cell, text: str, width: int) -> Text:
    square, start = Text.assemble((f"{text:^{width}}", palette.SQUARES[cell.colour]), style=_link(cell)), 0.0
    for colour, share in cell.shares:
        square.stylize(palette.SQUARES[colour], round(start * width), round((start + share) * width))
        start += share
    if cell.chosen:
        square.stylize("reverse")
    return square


def _link(cell: Cell) -> Style:
    return clickable(Choice(cell.to, "")) if cell.to else Style()


def draw_entries(entries: Sequence[Entry], choices: Sequence[Choice]) -> Table:
    """Each with the key of its choice, if it has one."""
    table = Table.grid(padding=(0, 1), expand=True)
    table.add_column(justify="right")
    table.add_column(max_width=_WIDEST_TITLE)
    table.add_column(ratio=1)
    table.add_column(justify="right")
    for entry, choice in zip_longest(entries, choices):
        number = Text(str(entry.number or ""), "heading")
        held = [holding_text(one) for one in entry.holdings]
        cards = with_card_faces(("   " if sum(map(len, held)) < _ONE_LINE else "\n").join(held))
        cells = (
            [key_cap(choice.key) if choice and choice.key else number],
            [Text(entry.title), Text(time_text(entry.time), "quiet")],
            [cards, with_card_faces(entry.text, "quiet" if entry.number else "")],
            [signed(entry.figure.text), Text(entry.figure.label, "quiet")] if entry.figure else [],
        )
        lines = Text("\n", clickable(choice) if choice else "")
        table.add_row(*(lines.join(filter(None, cell)) for cell in cells))
    return table
