"""Puts pictures together. A picture is a list of lines."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rich.console import Console, Group
from rich.text import Text

from feltwork.terminal.drawing import palette

Picture: TypeAlias = list[Text]

_RIM = 1
_MEASURING = Console()


def width_of(picture: Picture) -> int:
    return max((line.cell_len for line in picture), default=0)


def fitted(line: Text, width: int, *, centre: bool = False) -> Text:
    """The line at exactly this width: padded, or cut with an ellipsis."""
    spare = max(0, width - line.cell_len)
    line = Text.assemble(" " * (spare // 2 if centre else 0), line, no_wrap=True)
    line.truncate(max(1, width), overflow="ellipsis", pad=True)
    return line


def centred(picture: Picture, width: int) -> Picture:
    return [fitted(line, width, centre=True) for line in picture]


def tall(picture: Picture, height: int, *, low: bool = False) -> Picture:
    """With empty lines around it, up to the height. An odd one goes below it, unless it is to be `low`."""
    spare = max(0, height - len(picture))
    above = (spare + low) // 2
    return [Text()] * above + picture + [Text()] * (spare - above)


def first_that_fits(lines: Sequence[Text], width: int) -> Text:
    return next((line for line in lines if line.cell_len <= width), lines[-1])


def flowed(pieces: Iterable[Text], width: int, gap: str = " ") -> Picture:
    """In as many lines as it takes, with no piece cut in two."""
    lines: list[list[Text]] = []
    for piece in pieces:
        if not lines or sum(other.cell_len + len(gap) for other in lines[-1]) + piece.cell_len > width:
            lines.append([])
        lines[-1].append(piece)
    return [Text(gap).join(line) for line in lines]


def beside(pictures: Sequence[Picture], gap: int = 1) -> Picture:
    """Side by side, with their tops level."""
    columns = [(picture, width_of(picture)) for picture in pictures if width_of(picture)]
    return [
        Text(" " * gap).join(
            fitted(lines[row] if row < len(lines) else Text(), width) for lines, width in columns
        )
        for row in range(max(map(len, pictures), default=0))
    ]


def felt_width(width: int) -> int:
    """The width inside the table's rim."""
    return max(1, width - 2 * _RIM)


def felt(picture: Picture, width: int) -> Group:
    """The picture in the middle of green cloth."""
    cloth = centred(picture, felt_width(width))
    return Group(*(Text.assemble(" " * _RIM, line, " " * _RIM, style=palette.FELT) for line in cloth))


def wrapped(text: Text, width: int) -> Picture:
    return list(text.wrap(_MEASURING, max(1, width)))
