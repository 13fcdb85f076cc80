"""The number cards: where the pips go."""

from feltwork.art.svg import placed, use

_Spots = tuple[tuple[int, int], ...]

_COLUMN = 37
_END = 111


def _pairs(*heights: int) -> _Spots:
    return tuple((x, y) for y in heights for x in (-_COLUMN, _COLUMN))


def _singles(*heights: int) -> _Spots:
    return tuple((0, y) for y in heights)


_SIX = _pairs(-_END, 0, _END)
_FOUR_ROWS = _pairs(-_END, -_END // 3, _END // 3, _END)
_LAYOUTS = {
    "2": _singles(-95, 95),
    "3": _singles(-105, 0, 105),
    "4": _pairs(-_END, _END),
    "5": _pairs(-_END, _END) + _singles(0),
    "6": _SIX,
    "7": _SIX + _singles(-56),
    "8": _SIX + _singles(-56, 56),
    "9": _FOUR_ROWS + _singles(0),
    "T": _FOUR_ROWS + _singles(-74, 74),
}
# Pips are as large as their neighbours and the corner indices allow.
_SCALES = {"2": 0.72, "3": 0.72, "9": 0.5, "T": 0.5}
_USUAL_SCALE = 0.55


def pips(rank: str) -> str:
    """The drawing named `suit`, as many times as the rank says; upside down below the middle."""
    scale = _SCALES.get(rank, _USUAL_SCALE)
    return "".join(placed(x, y, use("suit"), scale=scale, turn=180 * (y > 0)) for x, y in _LAYOUTS[rank])
