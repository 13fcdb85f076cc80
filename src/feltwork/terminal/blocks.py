"""The everyday parts of a page."""

import re
from collections.abc import Callable, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.style import Style
from rich.table import Table
from rich.text import Text

from feltwork.display.ring import pots_in_words
from feltwork.protocol import View
from feltwork.protocol.views import Tray
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.cards import with_card_faces
from feltwork.terminal.drawing.layout import flowed, wrapped
from feltwork.terminal.page import Area, Block, Choice, Page, numbered

MARGIN = 2
_TRAY = 48
GAP = Block(lambda _: Text())


def indented(draw: Callable[[Area], RenderableType], spoken: Sequence[str] = ()) -> Block:
    def within_margins(area: Area) -> RenderableType:
        return Padding(draw(area._replace(width=max(1, area.width - 2 * MARGIN))), (0, MARGIN))

    return Block(within_margins, spoken)


def paragraph(text: str, tone: str = "") -> Block:
    return indented(lambda _: with_card_faces(text, palette.TONES[tone]), [text])


def heading(text: str) -> Block:
    return indented(lambda _: Text(f"\n{text}", "heading"), [text])


def bullets(lines: Sequence[str]) -> Block:
    def draw(_: Area) -> Table:
        table = Table.grid(padding=(0, 1))
        for line in lines:
            text = with_card_faces(line)
            text.highlight_regex(r"^(?!A )[\w +-]{1,16}:", "bold")
            table.add_row(Text("·", palette.QUIET), text)
        return table

    return indented(draw, lines)


def listing(choices: Sequence[Choice], indent: int = 0, *, columns: int = 1) -> Block:
    """Choices one below the other, each with its key."""

    def draw(_: Area) -> Padding:
        table, rows = Table.grid(padding=(0, 1)), -(-len(choices) // columns)
        digits = max((len(choice.key) for choice in choices), default=1)
        for _column in range(columns):
            table.add_column(no_wrap=True)  # the words give way, and never a key
            table.add_column()
            table.add_column()
        for row in range(rows):
            table.add_row(*(cell for choice in choices[row::rows] for cell in _entry(choice, digits)))
        return Padding(table, (0, 0, 0, indent))

    spoken = [f"{one.key}. {one.text}{': ' if one.detail else ''}{one.detail}" for one in choices]
    return indented(draw, spoken)


def menu(title: str, choices: Sequence[Choice], prompt: str = "", *, columns: int = 1) -> Page:
    """A page that is a numbered list."""
    entries = numbered(choices)
    return Page(title, [GAP, listing(entries, columns=columns)], prompt, entries=entries)


def _entry(choice: Choice, digits: int) -> list[Text]:
    words = with_card_faces(f" {choice.text} ", "bold")
    cells = (key_cap(choice.key.rjust(digits)), words, quiet(choice.detail))
    return [Text.assemble(cell, style=clickable(choice)) for cell in cells]


def log(lines: Sequence[tuple[str, str]]) -> Block:
    """As many of the last lines, each whole and in its tone, as the page has room for."""

    def draw(area: Area) -> Group:
        rows: list[Text] = []
        for text, tone in reversed(lines):
            said = wrapped(with_card_faces(text, palette.TONES[tone or "quiet"]), area.width)
            if rows and len(rows) + len(said) > area.height:
                break
            rows = said + rows
        return Group(*rows[: max(0, area.height)])

    return indented(draw)


def side_pots(view: View) -> Block:
    """Each pot with who can win it, when there are several. The shares of one pot name it once."""
    pots: dict[str, list[Text]] = {}
    for text, who in pots_in_words(view):
        name = re.split(r" \(|:", text)[0]
        shares = pots.setdefault(name, [])
        heading = text.removeprefix(f"{name} ") if shares else text
        shares.append(Text.assemble((heading, palette.HEADING), f" {who}"))

    def draw(area: Area) -> Group:
        lines = [line for shares in pots.values() for line in flowed(shares, area.width)]
        return Group(*flowed(lines, area.width, gap="   "))

    return indented(draw)


def discard_tray(tray: Tray) -> Block:
    """On its side, with no scale: the decks are to be judged by eye."""

    def draw(area: Area) -> Text:
        room = max(1, min(_TRAY, area.width - 13))
        whole, eighths = divmod(round(tray.filled * room * 8), 8)
        pile = ("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()).ljust(room, "·")
        return Text.assemble((f"{tray.label:<9} ", palette.QUIET), "[", pile, "]", no_wrap=True)

    return indented(draw, [tray.text])


def quiet(text: str) -> Text:
    return Text(text, palette.QUIET)


def key_cap(key: str) -> Text:
    return Text.assemble((f" {key} ", palette.KEY))


def clickable(choice: Choice) -> Style:
    return Style(meta={"choose": choice.command})
