"""Who is who in the court, and how a figure is put together."""

from collections.abc import Callable
from typing import NamedTuple

from feltwork.art.courts import emblems, heads
from feltwork.art.courts.heads import AUBURN, BLOND, BROWN, FAIR, RAVEN, SILVER, TAN
from feltwork.art.courts.headwear import headwear
from feltwork.art.courts.robes import forearm, robe, standing_collar
from feltwork.art.palette import BLACK, BRONZE, GOLD, PAPER, Livery
from feltwork.art.svg import disc, group, placed, shape, whirled
from feltwork.cards import Card


class _Figure(NamedTuple):
    skin: str
    draw_head: Callable[[str], str]
    draw_emblem: Callable[[Livery], str]
    tilt: int = 0


_FIGURES = {
    "Ks": _Figure(FAIR, lambda skin: heads.king(skin, SILVER, heads.CURLED, heads.FORKED), emblems.sword),
    "Kh": _Figure(FAIR, lambda skin: heads.king(skin, AUBURN, heads.WAVED, heads.POINTED), emblems.sceptre),
    "Kd": _Figure(TAN, lambda skin: heads.profile(skin, SILVER, bearded=True), emblems.axe),
    "Kc": _Figure(BROWN, lambda skin: heads.king(skin, RAVEN, heads.BOBBED, heads.ROUNDED), emblems.orb),
    "Qs": _Figure(FAIR, lambda skin: heads.queen(skin, RAVEN, heads.FLOWING), emblems.mirror, 5),
    "Qh": _Figure(FAIR, lambda skin: heads.queen(skin, BLOND, heads.FLOWING), emblems.rose, 6),
    "Qd": _Figure(BROWN, lambda skin: heads.queen(skin, RAVEN, heads.COILED), emblems.fan, -4),
    "Qc": _Figure(TAN, lambda skin: heads.queen(skin, AUBURN, heads.PLAITED), emblems.lily, -3),
    "Js": _Figure(TAN, lambda skin: heads.profile(skin, RAVEN), emblems.lance),
    "Jh": _Figure(FAIR, lambda skin: heads.profile(skin, BLOND), emblems.lute),
    "Jd": _Figure(TAN, lambda skin: heads.jack(skin, AUBURN, heads.BOBBED, moustache=True), emblems.key, 3),
    "Jc": _Figure(FAIR, lambda skin: heads.jack(skin, BLOND, heads.WAVED), emblems.arrows, 4),
}

# The frame curves round the two corner indices.
_FRAME = (
    "M-53-165H105Q115-165 115-155V32Q115 42 105 42H94A31 31 0 0 0 63 73V155Q63 165 53 165"
    "H-105Q-115 165-115 155V-32Q-115-42-105-42H-94A31 31 0 0 0-63-73V-155Q-63-165-53-165Z"
)


def court(card: Card, livery: Livery) -> str:
    figure = _FIGURES[card]
    halo = disc(0, -104, 55, PAPER, stroke=GOLD, stroke_width=1.2)
    head = placed(0, -104, figure.draw_head(figure.skin), headwear(card, livery), turn=figure.tilt)
    held = placed(82, -50, figure.draw_emblem(livery), forearm(figure.skin, livery))
    outlined = group(
        whirled("behind", 2, halo, standing_collar() if card[0] == "Q" else ""),
        robe(card[0], card[1], livery, figure.skin),
        whirled("half", 2, head, held),
        stroke=BLACK,
        stroke_width=1.4,
    )
    return shape(_FRAME, livery.ground, stroke=BRONZE, stroke_width=1.5) + outlined
