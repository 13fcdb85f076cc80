"""The icon of the app and its pages: one bold shape, so that it reads at 16 pixels."""

from feltwork.art.glyphs import suit_sign
from feltwork.art.palette import FELT, GOLD, PAPER
from feltwork.art.svg import document, panel, placed


def icon_svg() -> str:
    """A white spade on green felt, in a gold rail."""
    felt = panel(60, 60, 13, FELT, stroke=GOLD, stroke_width=4)
    return document(64, 64, felt, placed(0, -0.5, suit_sign("s", PAPER), scale=0.44))
