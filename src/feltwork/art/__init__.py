"""The deck, the chips and the icon, drawn as SVG that needs no font and looks the same in browsers and Qt."""

from feltwork.art.chips import chip_svg
from feltwork.art.deck import CARD_HEIGHT, CARD_WIDTH, card_svg
from feltwork.art.icon import icon_svg

__all__ = ["CARD_HEIGHT", "CARD_WIDTH", "card_svg", "chip_svg", "icon_svg"]
