"""A link as a square that a phone's camera can read."""

import segno
from rich.text import Text

from feltwork.terminal.drawing.layout import Picture

# The light modules are the ones drawn, so that the code still reads on a dark terminal without colour.
_HALVES = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


def qr_code(link: str) -> Picture:
    rows = [list(row) for row in segno.make_qr(link, error="L").matrix_iter(border=2)]
    rows.append([0] * len(rows))
    return [
        Text("".join(_HALVES[pair] for pair in zip(upper, lower, strict=True)), "#ffffff on #000000")
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
