"""A document on the command line's standard output."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text
from rich.theme import Theme

from feltwork.protocol import documents
from feltwork.protocol.documents import Document, Entries, Paragraph, Section, walk
from feltwork.terminal.blocks import GAP, MARGIN, heading, indented
from feltwork.terminal.documents.drawing import drawn
from feltwork.terminal.documents.grids import draw_entries
from feltwork.terminal.drawing import palette
from feltwork.terminal.face import printable
from feltwork.terminal.page import Area, Block

_WIDEST = 100
# The terminal's own colours, since its background may be light.
_STYLES = {"heading": "bold", "quiet": "dim", "ink.green": "green", "ink.red": "red", "ink.blue": "blue"}


def print_document(document: Document) -> None:
    console = Console(markup=False, highlight=False, emoji=False, theme=Theme(_STYLES | palette.TWO_COLOURS))
    area = Area(min(console.width, _WIDEST) + 2 * MARGIN, console.height)
    console.print(document.title, style="heading")
    for block in _blocks(document):
        for line in console.render_lines(block.draw(area), console.options.update(width=area.width)):
            text = Text.assemble(*((printable(part.text), part.style or "") for part in line))[MARGIN:]
            text.rstrip()
            console.print(text, soft_wrap=True)


def _blocks(document: Document) -> Iterator[Block]:
    """Nothing is offered, and nothing is put away."""
    yield from drawn(Paragraph(document.lead))
    has_room = False  # a heading brings its own
    for block in walk(document.blocks):
        if isinstance(block, Section) and block.title and any(map(_drawn, walk(block.blocks))):
            yield heading(block.title)
            has_room = True
        elif parts := _drawn(block):
            yield from parts if has_room else (GAP, *parts)
            has_room = False


def _drawn(block: documents.Block) -> list[Block]:
    if isinstance(block, Entries):
        return [indented(lambda _: draw_entries(block.entries, ()))]
    return drawn(block)
