"""A whole card: the paper, the corner indices, and what goes between them."""

from feltwork.art.aces import ace
from feltwork.art.back import back
from feltwork.art.courts.figures import court
from feltwork.art.glyphs import rank_glyph, suit_sign
from feltwork.art.palette import EDGE, PAPER, Livery, suit_livery
from feltwork.art.pips import pips
from feltwork.art.svg import define, document, panel, placed, use, whirled
from feltwork.cards import DECK, HIDDEN, Card
from feltwork.errors import UnreadableError, quoted

CARD_WIDTH = 250
CARD_HEIGHT = 350


def card_svg(card: Card, *, four_colour: bool = False, large_index: bool = False) -> str:
    """The picture of a card, or of the back for `HIDDEN`.

    Four colours make diamonds blue and clubs green. A large index is for cards under about 50 pixels wide:
    the rank and suit fill the left 55%, in place of pips and figures.
    """
    if card != HIDDEN and card not in DECK:
        raise UnreadableError(f"There is no picture of {quoted(card)}. Name a card such as As, Td or 7h.")
    paper = panel(CARD_WIDTH - 2, CARD_HEIGHT - 2, 17, PAPER, stroke=EDGE, stroke_width=2)
    if card == HIDDEN:
        return document(CARD_WIDTH, CARD_HEIGHT, paper, back())
    livery = suit_livery(card[1], four_colour=four_colour)
    face = _large_index(card, livery) if large_index else _face(card, livery)
    return document(CARD_WIDTH, CARD_HEIGHT, paper, define("suit", suit_sign(card[1], livery.ink)), face)


def _face(card: Card, livery: Livery) -> str:
    index = placed(-92, -157, rank_glyph(card[0], livery.ink)) + placed(-92, -70, use("suit"), scale=0.41)
    return _middle(card, livery) + whirled("index", 2, index)


def _large_index(card: Card, livery: Livery) -> str:
    rank = placed(-53, -146, rank_glyph(card[0], livery.ink), scale=2.2)
    watermark = placed(40, 84, use("suit", opacity=0.13), scale=1.5)
    return watermark + rank + placed(-53, 48, use("suit"), scale=1.02)


def _middle(card: Card, livery: Livery) -> str:
    if card[0] == "A":
        return ace(card[1])
    return court(card, livery) if card[0] in "JQK" else pips(card[0])
