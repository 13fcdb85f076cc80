"""What the court wears. A robe is drawn once for both halves, about the card's centre."""

from feltwork.art.courts.headwear import pearls
from feltwork.art.glyphs import SUIT_PATHS
from feltwork.art.palette import BLACK, BRONZE, GOLD, PAPER, Livery
from feltwork.art.svg import define, disc, dots, line, mirrored, patch, placed, shape, use, whirled

_MANTLE = "M-16-72L-46-63C-110-40-110 40-46 63L-16 72H16L46 63C110 40 110-40 46-63L16-72Z"
_BROCADES = {
    "s": "M0-5L1.5-1.5L5 0L1.5 1.5L0 5L-1.5 1.5L-5 0L-1.5-1.5Z",
    "h": "M0 4.5C-9-2-3-7 0-2.5C3-7 9-2 0 4.5Z",
    "d": "M0-5L3.5 0L0 5L-3.5 0Z",
    "c": "M0 0A2.4 2.4 0 1 1 .1 0A2.4 2.4 0 1 1 0 .1A2.4 2.4 0 1 1 0 0Z",
}
# The gold work on the front of a robe: its upper right quarter, which is at most 26 wide.
_EMBROIDERY = {
    "s": "M0-8L26-24M0-18L26-34M0-28L26-44M0-38L26-54",
    "h": "M0-52Q7-42 13-52Q19-42 26-52M0-42Q7-32 13-42Q19-32 26-42"
    "M0-32Q7-22 13-32Q19-22 26-32M13-22Q19-12 26-22",
    "d": "M0-60L26-26L6 0M0-26L26-60M0-26L20 0M0-43L26-9M0-9L26-43",
    "c": "M0-48H26M0-44H26M0-28H26M0-24H26M0-36h2m6 0h2m6 0h2",
}


def robe(rank: str, suit: str, livery: Livery, skin: str) -> str:
    if rank == "K":
        cut = _ermine_cloak(suit, livery)
    else:
        cut = _gown(livery, skin) if rank == "Q" else _doublet(suit, livery)
    brocade = define("motif", patch(_BROCADES[suit], GOLD))
    return brocade + shape(_MANTLE, livery.robe) + cut + _medallion(suit, livery)


def forearm(skin: str, livery: Livery) -> str:
    """A raised arm, with the origin in its fist."""
    sleeve = shape("M-10 16H11C20 28 24 50 14 66Q4 80-9 68C-22 54-18 32-10 16Z", livery.accent)
    folds = line("M-5 22Q-13 46-4 66M1 22Q2 46 4 69M7 22Q17 44 11 62", GOLD, 1.4)
    cuff = shape("M-9 8H10L16 21Q11 25 7 22Q1 27-4 22Q-9 25-14 21Z", PAPER)
    fist = shape("M-6-9H4Q11-8 11 0Q11 6 7 10H-6Q-11 8-9 4Q-12 1-9-2Q-12-7-6-9Z", skin)
    return sleeve + folds + fist + line("M-9-2H0M-9 4H0M-1-9Q-1-4 5-3", BLACK, 0.9) + cuff


def standing_collar() -> str:
    """The lace that rises behind a queen's head."""
    lace = shape("M0-56L36-60Q50-64 47-74Q57-80 51-90Q58-99 49-106Q52-118 40-120L0-100", PAPER)
    return mirrored("lace", lace, line("M20-66L47-74M20-72L51-90M20-80L49-106", BRONZE, 1))


def _brocade(*spots: tuple[int, int]) -> str:
    return "".join(use("motif", x=x, y=y) for x, y in spots)


def _braid(path: str, colour: str, width: float) -> str:
    """An outlined band. One that crosses the middle is drawn whole, or a seam would show."""
    return line(path, BLACK, width + 2.6, stroke_linecap="butt") + line(
        path, colour, width, stroke_linecap="butt"
    )


def _quartered(*children: str) -> str:
    """The upper right quarter of a robe, made whole."""
    return whirled("robe", 2, mirrored("side", *children))


def _ermine_cloak(suit: str, livery: Livery) -> str:
    tunic = patch("M-1-70H30V1H-1Z", livery.accent) + line(_EMBROIDERY[suit], GOLD, 1.5)
    fur = shape("M24 2C24-24 22-50 14-72L44-65C52-44 48-20 48 2", PAPER, stroke="none")
    edge = line("M24 3C24-24 22-50 14-72L44-65", BLACK, 1.4)
    spots = ((37, -58), (31, -45), (41, -37), (31, -26), (39, -13))
    tails = patch("".join(f"M{x} {y}l2.4 8-2.4-2-2.4 2Z" for x, y in spots), BLACK)
    trim = _braid("M46-63C54-44 50-20 50 0S54 44 46 63", GOLD, 4)
    lining = shape("M94 0C94-16 88-30 78-42Q82-20 82 0", livery.shade)
    return _quartered(tunic, fur, edge, tails, trim, lining, _brocade((64, -42), (72, -26), (62, -11)))


def _gown(livery: Livery, skin: str) -> str:
    sleeve = shape("M94 0C94-24 80-46 58-58Q64-30 64 0", livery.shade)
    slashes = line("M67-45Q73-22 73 0M77-34Q82-18 82 0", GOLD, 1.6)
    stomacher = patch("M-1-50H31Q28-22 14 .5H-1Z", livery.accent) + _braid("M32-56Q30-22 15 0", GOLD, 4)
    throat = patch("M-1-73H14L33-66Q28-42-1-42Z", skin) + _braid("M35-67Q30-41 0-41Q-30-41-35-67", GOLD, 5)
    necklace = pearls(((0, -53), (6, -54), (11.5, -57), (15.5, -61.5)))
    brocade = _brocade((49, -48), (41, -32), (55, -26), (35, -12), (50, -9), (13, -30))
    return _quartered(sleeve, slashes, stomacher, throat, necklace, brocade)


def _doublet(suit: str, livery: Livery) -> str:
    sleeve = shape("M94 0C94-28 76-52 50-61Q54-30 54 0", GOLD)
    stripes = line("M61-50Q65-26 65 0M72-40Q76-20 76 0M83-26Q87-12 87 0", livery.shade, 4.5)
    wing = _braid("M46-63Q52-30 52 0T46 63", PAPER, 5)
    ruff = shape("M0-76H20Q33-74 30-66Q30-58 21-59Q18-51 10-55Q6-49 0-52", PAPER)
    pleats = line("M14-70L21-59M7-68L10-55", BRONZE, 1)
    front = _quartered_tabard(livery) if suit in "sd" else _buttoned_jerkin(livery)
    return front + _quartered(sleeve, stripes, wing, ruff, pleats)


def _quartered_tabard(livery: Livery) -> str:
    quarter = patch("M0-70H16L46-63Q52-30 52 0H0Z", livery.accent)
    seams = _braid("M0-70V0M0 0H52", GOLD, 4)
    brocade = _brocade((-38, -50), (-20, -40), (-37, -28), (18, -42), (-37, -11))
    baldric = _braid("M-52 50L52-50", livery.shade, 14) + dots(
        ((n * 7.3, n * -7) for n in range(-6, 7)), GOLD, 5
    )
    return whirled("front", 2, quarter, seams, brocade) + baldric


def _buttoned_jerkin(livery: Livery) -> str:
    placket = patch("M-1-70H32L14 .5H-1Z", livery.accent) + _braid("M33-67L15 0", GOLD, 3)
    frogs = line("M0-45H18M0-37H16M0-29H14", GOLD, 1.8) + dots([(18, -45), (16, -37), (14, -29)], GOLD, 4.5)
    belt = _braid("M0 0H52", livery.shade, 13) + dots([(30, 0), (37, 0), (44, 0)], GOLD, 4)
    return whirled("front", 2, mirrored("jerkin", placket, frogs, belt, _brocade((39, -43), (35, -22))))


def _medallion(suit: str, livery: Livery) -> str:
    sign = placed(0, 0, patch(SUIT_PATHS[suit], livery.ink), scale=0.24)
    return disc(0, 0, 23, GOLD) + disc(0, 0, 18, PAPER) + sign
