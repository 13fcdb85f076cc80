"""Every colour in the deck."""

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

_TWO_COLOURS = {"s": BLACK, "h": RED, "d": RED, "c": BLACK}
_FOUR_COLOURS = _TWO_COLOURS | {"d": BLUE, "c": GREEN}


def suit_ink(suit: str, *, four_colour: bool) -> str:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]
