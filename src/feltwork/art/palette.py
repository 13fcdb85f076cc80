"""The colours that the pictures share."""

from typing import NamedTuple

PAPER = "#fffdf7"
EDGE = "#b5ad9a"
CREAM = "#f8efd8"
BLACK = "#191b26"
RED = "#c8202f"
BLUE = "#1659c4"
GREEN = "#13793c"
GOLD = "#e9b645"
BRONZE = "#b5822a"
NAVY = "#213a6b"
WINE = "#861a2c"
FELT = "#11603f"
STEEL = "#d3dce6"
LEAF = "#3c8a5a"


class Livery(NamedTuple):
    """A suit's colours. Its court dresses in them, so that the suit can be told at a glance."""

    ink: str
    robe: str
    shade: str
    accent: str
    ground: str


_BLACKS = Livery(BLACK, "#2a4478", "#18264a", RED, "#e2e9f0")
_REDS = Livery(RED, RED, WINE, NAVY, "#fae7d8")
_TWO_COLOURS = {"s": _BLACKS, "h": _REDS, "d": _REDS, "c": _BLACKS}
_FOUR_COLOURS = {
    "s": Livery(BLACK, "#3a3e50", BLACK, RED, "#e9e7e4"),
    "h": _REDS,
    "d": Livery(BLUE, "#2468d2", "#123f8f", NAVY, "#dfebfa"),
    "c": Livery(GREEN, GREEN, "#0b4a27", "#6b4320", "#e2f0db"),
}


def suit_livery(suit: str, *, four_colour: bool) -> Livery:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]
