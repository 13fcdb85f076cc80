"""The widget that shows Rich text. Everything on the screen passes through it."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.segment import Segment
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from feltwork.terminal.face import printable
from feltwork.terminal.page import Area, Block


class Lines(ScrollView, can_focus=False):
    """Blocks, one below the other. It scrolls when they do not fit."""

    _lines: Sequence[Strip] = ()
    _shown: tuple[Sequence[Block], Area] | None = None

    def show(self, blocks: Sequence[Block], area: Area, widest: int) -> int:
        """In the middle, if the area is wider than they may be. Returns their height."""
        if self._shown != (blocks, area):  # or each key would lay out a long page again
            self._shown = blocks, area
            self._lay_out(blocks, area, min(area.width, widest))
        return len(self._lines)

    def show_whole(self, picture: RenderableType, area: Area) -> None:
        """As tall as the picture, and as wide as the area."""
        self.styles.height = self.show([Block(lambda _: picture)], area, area.width)

    def _lay_out(self, blocks: Sequence[Block], area: Area, width: int) -> None:
        console, lines = self.app.console, list[Strip]()
        options = console.options.update(width=max(1, width), height=None, markup=False, highlight=False)
        margin = Segment(" " * ((area.width - width) // 2), self.rich_style)
        for block in blocks:
            picture = block.draw(Area(width, max(0, area.height - len(lines)), area.typed))
            for line in console.render_lines(picture, options, style=self.rich_style):
                lines.append(Strip([margin, *(Segment(printable(one.text), one.style) for one in line)]))
        self._lines, self.virtual_size = lines, Size(area.width, len(lines))
        self.refresh()

    def render_line(self, y: int) -> Strip:
        at = y + self.scroll_offset.y
        line = self._lines[at] if at < len(self._lines) else Strip([])
        return line.crop_extend(0, self.size.width, self.rich_style)
