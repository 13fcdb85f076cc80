"""A line through some values, in Braille dots: two across and four down to a character."""

from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

from feltwork.chips import Amount, format_amount
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.layout import Picture

MARK = "▲"
_BLANK = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


def plot(values: Sequence[Amount], width: int, height: int, marked: Sequence[int] = ()) -> Picture:
    """The highest and the lowest value label the axis. A line below points at the `marked` indexes."""
    low, high = min(values), max(values)
    labels = {height - 1: format_amount(low), 0: format_amount(high)}
    axis = max(map(len, labels.values()))
    columns = max(1, width - axis - 2)
    depths = [float((high - value) / ((high - low) or 1)) * (4 * height - 1) for value in values]
    cells = [[0] * columns for _ in range(height)]
    for x, (before, here) in enumerate(pairwise(_stretched(depths, 2 * columns + 1))):
        for y in range(min(before, here), max(before, here) + 1):
            cells[y // 4][x // 2] |= _DOTS[y % 4][x % 2]
    picture = [
        Text.assemble(
            (f"{labels.get(at, ''):>{axis}} {'┤' if at in labels else '│'}", palette.QUIET),
            ("".join(chr(_BLANK + dots) if dots else " " for dots in row), palette.GOLD),
        )
        for at, row in enumerate(cells)
    ]
    if marked:
        places = {index * (columns - 1) // max(1, len(values) - 1) for index in marked}
        picture.append(Text(" " * (axis + 2) + "".join(MARK if x in places else " " for x in range(columns))))
    return picture


def _stretched(depths: Sequence[float], count: int) -> list[int]:
    """`count` evenly spaced points on the line through the depths."""
    points = []
    for at in range(count):
        index, rest = divmod(at * (len(depths) - 1), count - 1)
        following = depths[min(index + 1, len(depths) - 1)]
        points.append(round(depths[index] + (following - depths[index]) * rest / (count - 1)))
    return points
