"""The number cards: where the pips go."""

from feltwork.art.palette import GOLD
from feltwork.art.svg import panel, placed, use

_Spots = tuple[tuple[int, int], ...]

_COLUMN = 32
_END = 117
_FIELD = "#fbf4e1"


def _pairs(*heights: int) -> _Spots:
    return tuple((x, y) for y in heights for x in (-_COLUMN, _COLUMN))


def _singles(*heights: int) -> _Spots:
    return tuple((0, y) for y in heights)


_SIX = _pairs(-108, 0, 108)
_FOUR_ROWS = _pairs(-_END, -_END // 3, _END // 3, _END)
_LAYOUTS = {
    "2": _singles(-98, 98),
    "3": _singles(-98, 0, 98),
    "4": _pairs(-98, 98),
    "5": _pairs(-98, 98) + _singles(0),
    "6": _SIX,
    "7": _SIX + _singles(-54),
    "8": _SIX + _singles(-54, 54),
    "9": _FOUR_ROWS + _singles(0),
    "T": _FOUR_ROWS + _singles(-78, 78),
}
# Pips are as large as their neighbours and the corner indices allow.
_SCALES = {"2": 0.74, "3": 0.74, "9": 0.44, "T": 0.43}
_USUAL_SCALE = 0.49


def pips(rank: str) -> str:
    """The drawing named `suit`, as many times as the rank says; upside down below the middle."""
    scale = _SCALES.get(rank, _USUAL_SCALE)
    # The tinted field keeps the signs in the corners from being counted as pips.
    field = panel(124, 308, 10, _FIELD, stroke=GOLD, stroke_width=1.2)
    return field + "".join(
        placed(x, y, use("suit"), scale=scale, turn=180 * (y > 0)) for x, y in _LAYOUTS[rank]
    )
