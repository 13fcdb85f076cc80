"""The back of every card: a gold lattice on wine, about an engine-turned rosette."""

from feltwork.art.glyphs import SUIT_PATHS, suit_sign
from feltwork.art.palette import CREAM, GOLD, WINE
from feltwork.art.svg import define, disc, dots, element, line, panel, placed, ring, shape, use, whirled

_CELL = 24
_COLUMNS = 8
_ROWS = 12
_ROSE = "#b8404d"
_SHADOW = "#621020"


def back() -> str:
    border = panel(228, 328, 9, WINE) + panel(216, 316, 5, _SHADOW, stroke=GOLD, stroke_width=2) + _beads()
    field = panel(_COLUMNS * _CELL, _ROWS * _CELL, 0, WINE) + _lattice()
    edge = panel(_COLUMNS * _CELL, _ROWS * _CELL, 0, "none", stroke=GOLD, stroke_width=1.5)
    fans = whirled("fans", 2, _fan(), element("g", _fan(), transform="scale(-1 1)"))
    return border + field + edge + fans + _rosette()


def _beads() -> str:
    side = dots(((102, y) for y in range(-144, 145, 12)), GOLD, 3.5)
    end = dots(((x, 151) for x in range(-96, 97, 12)), GOLD, 3.5)
    return whirled("beads", 2, side, end)


def _lattice() -> str:
    """Rows of four-pointed stars, whose arcs join into interlaced circles."""
    star = line("M0-12A12 12 0 0 0 12 0A12 12 0 0 0 0 12A12 12 0 0 0-12 0A12 12 0 0 0 0-12", _ROSE, 1.6)
    cell = star + shape("M0-4L3 0L0 4L-3 0Z", GOLD)
    row = (use("cell", x=(n - (_COLUMNS - 1) / 2) * _CELL) for n in range(_COLUMNS))
    rows = (use("row", y=(n - (_ROWS - 1) / 2) * _CELL) for n in range(_ROWS))
    return define("cell", cell) + define("row", *row) + "".join(rows)


def _fan() -> str:
    quarter = shape("M0 0H36A36 36 0 0 1 0 36Z", _SHADOW, stroke=GOLD, stroke_width=1.5)
    rays = line("M12 3L28 7M10 7L25 15M7 10L15 25M3 12L7 28", GOLD, 2)
    return placed(-96, -144, quarter, rays)


def _rosette() -> str:
    loop = element("ellipse", rx=66, ry=39, fill="none", stroke=GOLD, stroke_width=0.9)
    loops = define("loop", loop) + "".join(use("loop", transform=f"rotate({n})") for n in range(0, 180, 15))
    finial = shape("M0-112Q8-84 34-62H-34Q-8-84 0-112Z", _SHADOW, stroke=GOLD, stroke_width=1.5)
    jewel = placed(0, -84, shape(SUIT_PATHS["d"], GOLD), scale=0.14)
    # Four spades point outwards, so that the back has no top or bottom.
    petal = placed(0, -18, suit_sign("s", CREAM), scale=0.26)
    medallion = disc(0, 0, 72, _SHADOW, stroke=GOLD, stroke_width=2.5) + loops + ring(36, GOLD, 2)
    return whirled("finial", 2, finial, jewel) + medallion + whirled("petal", 4, petal) + disc(0, 0, 3, GOLD)
