"""The aces: one large pip in a gold sunburst, and the ace of spades, crowned and engraved."""

from feltwork.art.glyphs import SUIT_PATHS
from feltwork.art.palette import BLACK, BRONZE, GOLD, PAPER, RED
from feltwork.art.svg import disc, dots, line, mirrored, placed, ring, shape, use, whirled


def ace(suit: str) -> str:
    return _ace_of_spades() if suit == "s" else _sunburst() + placed(0, _drop(suit), use("suit"), scale=0.98)


def _drop(suit: str) -> int:
    """How far a sign must be lowered to look centred in a ring."""
    return {"h": 6, "c": -4}.get(suit, 0)


def _sunburst() -> str:
    rays = line("M0-74V-85", GOLD, 2) + placed(0, 0, dots([(0, -76)], GOLD, 3), turn=7.5)
    finial = shape("M0-128Q2-114 8-108Q2-102 0-90Q-2-102-8-108Q-2-114 0-128Z", GOLD)
    return ring(68, GOLD, 1.6) + whirled("ray", 24, rays) + whirled("finial", 2, finial)


def _ace_of_spades() -> str:
    spade = placed(0, 4, use("suit"), scale=1.9)
    inlay = line("M0-78C20-47 77-20 77 25C77 60 31 69 12 38Q6 28 0 28", GOLD, 1.8)
    scrolls = line(
        "M0 20C8-8 34-14 50-2C70 14 64 46 43 46C26 46 22 24 36 19C46 16 51 29 43 32"
        "M0 8C2-12 8-28 19-30C30-31 31-17 22-17",
        PAPER,
        2.4,
    )
    leaves = shape("M19-3Q31 2 24 15Q14 8 19-3ZM30-9Q31-19 40-19Q40-10 30-9Z", GOLD)
    bud = shape("M0-58Q13-40 0-22Q-13-40 0-58Z", GOLD)
    jewel = placed(0, 16, shape(SUIT_PATHS["d"], RED, stroke=GOLD, stroke_width=10), scale=0.2)
    stem = line("M0 50V72M-14 92Q-3 86 0 72Q3 86 14 92Z", GOLD, 1.6)
    engraving = mirrored("engraving", inlay, scrolls, leaves) + bud + jewel + stem
    laurel = placed(0, 6, mirrored("laurel", _laurel()), scale=0.76)
    return placed(0, -6, spade, engraving, placed(0, -102, _crown()), scale=0.88) + laurel


def _laurel() -> str:
    pair = shape("M0 0Q2-11 15-11Q12 0 0 0Q12 0 15 11Q2 11 0 0Z", GOLD)
    spots = ((8, 137, -10), (23, 133, -22), (37, 126, -34), (49, 117, -46), (59, 105, -58))
    leaves = "".join(placed(x, y, pair, turn=turn, scale=0.85) for x, y, turn in spots)
    return leaves + line("M-14 146Q-6 139 8 137Q48 129 67 91", BRONZE, 1.4)


def _crown() -> str:
    points = shape("M-19-6L-26-30L-11-19L0-38L11-19L26-30L19-6ZM-19-2H19V2H-19Z", GOLD)
    return points + dots([(-27, -34), (0, -43), (27, -34)], BLACK, 5) + disc(0, -15, 3, RED)
