"""Casino chips. The centre is blank and light, so that a face can print the value on it."""

from feltwork.art.palette import BLACK, GOLD, PAPER
from feltwork.art.svg import disc, document, dots, line, placed, ring, shape, whirled
from feltwork.chips import CHIP_VALUES
from feltwork.errors import InputError, quoted

# The clay, its shaded rim, and the edge spots, in the colours that casinos use.
_COLOURS = {
    1: ("#ece7da", "#a9a28f", "#2a62b8"),
    5: ("#cc2936", "#8a1622", PAPER),
    25: ("#1f9d55", "#0d5c30", PAPER),
    100: ("#2a2d3a", BLACK, PAPER),
    500: ("#7440b0", "#48237a", GOLD),
}


def chip_svg(value: int) -> str:
    """The picture of a chip worth one of `CHIP_VALUES`."""
    if value not in _COLOURS:
        choices = ", ".join(map(str, CHIP_VALUES))
        raise InputError(f"There is no chip worth {quoted(value)}. The chips are {choices}.")
    clay, rim, spot = _COLOURS[value]
    edge_spot = shape("M-9.5-47.1A48 48 0 0 1 9.5-47.1L7.5-37.3A38 38 0 0 0-7.5-37.3Z", spot)
    between = placed(0, 0, dots([(-4, -42.5), (4, -42.5)], spot, 2.6), turn=30)
    return document(
        100,
        100,
        disc(0, 0, 49.5, rim),
        disc(0, 0, 48, clay),
        whirled("spot", 6, edge_spot, between),
        disc(0, 0, 34, rim),
        disc(0, 0, 32.5, PAPER),
        ring(30, GOLD, 1),
        line("M-44-14A46 46 0 0 1 14-44", PAPER, 2, stroke_opacity=0.25),
    )
