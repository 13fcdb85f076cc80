"""Two widgets that show Rich text. Everything on the screen passes through `_strips`."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.segment import Segment
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget

from feltwork.terminal.face import printable
from feltwork.terminal.page import Area, Block

_WIDEST = 110


def _strips(widget: Widget, picture: RenderableType, width: int) -> list[Strip]:
    console = widget.app.console
    options = console.options.update(width=max(1, width), height=None, markup=False, highlight=False)
    return [
        Strip([Segment(printable(part.text), part.style) for part in line])
        for line in console.render_lines(picture, options, style=widget.rich_style)
    ]


class Lines(Widget):
    """As tall as what it shows."""

    _lines: Sequence[Strip] = ()

    def show(self, picture: RenderableType, width: int) -> int:
        """Returns the height."""
        self._lines = _strips(self, picture, width)
        self.styles.height = len(self._lines)
        self.refresh()
        return len(self._lines)

    def render_line(self, y: int) -> Strip:
        return self._lines[y] if y < len(self._lines) else Strip.blank(self.size.width, self.rich_style)


class Body(ScrollView, can_focus=False):
    """A page's blocks, one below the other. It scrolls when they do not fit."""

    _lines: Sequence[Strip] = ()
    _shown: tuple[Sequence[Block], Area] | None = None

    def show(self, blocks: Sequence[Block], area: Area) -> bool:
        """Returns whether there is more than fits."""
        if self._shown != (blocks, area):  # or each key would lay out a long page again
            self._shown = blocks, area
            self._lay_out(blocks, area)
        return len(self._lines) > area.height

    def _lay_out(self, blocks: Sequence[Block], area: Area) -> None:
        width, lines = min(area.width, _WIDEST), list[Strip]()
        for block in blocks:
            room = Area(width, max(0, area.height - len(lines)), area.typed)
            lines += _strips(self, block.draw(room), width)
        margin = Strip.blank((area.width - width) // 2, self.rich_style)
        self._lines = [Strip.join([margin, line]) for line in lines]
        self.virtual_size = Size(area.width, len(lines))
        self.refresh()

    def render_line(self, y: int) -> Strip:
        at = y + self.scroll_offset.y
        line = self._lines[at] if at < len(self._lines) else Strip([])
        return line.crop_extend(0, self.size.width, self.rich_style)
