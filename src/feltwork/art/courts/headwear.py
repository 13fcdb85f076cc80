"""A crown or a cap for each court card, drawn about the same origin as the heads."""

from feltwork.art.palette import BLACK, BRONZE, GOLD, PAPER, Livery
from feltwork.art.svg import disc, dots, line, placed, shape
from feltwork.cards import Card

_KINGS_CROWNS = {
    "s": "M-26-24L-35-50L-23-38L-18-52L-9-38L0-55L9-38L18-52L23-38L35-50L26-24Z",
    "h": "M-26-24Q-28-38-36-46Q-18-48-14-33Q-4-36-10-44Q-2-46 0-55"
    "Q2-46 10-44Q4-36 14-33Q18-48 36-46Q28-38 26-24Z",
    "d": "M-26-24L-34-49Q-18-28-16-50Q-6-30 0-54Q6-30 16-50Q18-28 34-49L26-24Z",
    "c": "M-26-24L-32-48H-20L-19-36H-7L-9-52H9L7-36H19L20-48H32L26-24Z",
}
_KINGS_PEARLS = {
    "s": ((-35, -50), (-18, -52), (18, -52), (35, -50)),
    "h": ((-36, -47), (36, -47)),
    "d": ((-34, -50), (-16, -50), (0, -53), (16, -50), (34, -50)),
    "c": ((-25, -41), (0, -45), (25, -41)),
}
_QUEENS_CROWNS = {
    "s": "M-24-20L-31-44L-17-34L-14-48L-7-38L0-55L7-38L14-48L17-34L31-44L24-20Q0-32-24-20Z",
    "h": "M-24-20Q-38-38-26-42Q-18-43-13-36Q-14-50 0-53Q14-50 13-36Q18-43 26-42Q38-38 24-20Q0-32-24-20Z",
    "d": "M-26-17Q-44-38 0-54Q44-38 26-17Q0-34-26-17Z",
    "c": "M-24-20L-29-43Q-14-28-11-48Q0-32 11-48Q14-28 29-43L24-20Q0-32-24-20Z",
}
_QUEENS_PEARLS = {
    "s": ((-31, -45), (31, -45)),
    "h": ((-23, -33), (23, -33)),
    "d": ((-25, -28), (-18, -35), (-10, -39), (10, -39), (18, -35), (25, -28)),
    "c": ((-29, -45), (-11, -50), (11, -50), (29, -45)),
}
# Each cap is its crown, its gold braid and its brim.
_CAPS = {
    "s": (
        "M-27-18C-30-56 28-56 27-18Z",
        "M0-44V-24M-13-41Q-18-33-17-24M13-41Q18-33 17-24",
        "M-34-12Q-28-26 0-25Q24-26 36-17Q0-17-34-12Z",
    ),
    "h": (
        "M-25-20C-50-26-36-48-4-46C30-50 48-28 24-20Z",
        "M-18-26Q-28-32-22-40M-5-27Q-8-35-4-42M8-27Q14-35 11-42M19-26Q30-31 25-39",
        "M-27-25H25V-16H-27Z",
    ),
    "d": (
        "M-25-20L-33-46Q0-54 33-46L25-20Z",
        "M-26-42L-17-28L-9-45L0-28L9-45L17-28L26-42",
        "M-28-25Q0-29 28-25V-15Q0-19-28-15Z",
    ),
    "c": (
        "M-27-20Q-20-44 2-52Q22-44 27-20Z",
        "M1-46V-26",
        "M-34-13L-31-34Q-12-22 0-24Q12-22 31-34L34-13Q0-20-34-13Z",
    ),
}


def headwear(card: Card, livery: Livery) -> str:
    return {"K": _crown, "Q": _tiara, "J": _cap}[card[0]](card[1], livery)


def pearls(spots: tuple[tuple[float, float], ...]) -> str:
    return dots(spots, BLACK, 7) + dots(spots, PAPER, 4.6)


def _gem(y: int, colour: str) -> str:
    return shape(f"M0 {y - 6}l4.5 6-4.5 6-4.5-6Z", colour, stroke_width=1)


def _crown(suit: str, livery: Livery) -> str:
    velvet = shape("M-25-24C-32-56 32-56 25-24Z", livery.accent)
    band = shape("M-28-26Q0-31 28-26L26-15Q0-20-26-15Z", GOLD)
    studs = dots([(-20, -21.5), (-10, -23), (10, -23), (20, -21.5)], livery.robe, 4.5)
    points = shape(_KINGS_CROWNS[suit], GOLD) + pearls(_KINGS_PEARLS[suit])
    return velvet + points + band + studs + _gem(-24, livery.accent)


def _tiara(suit: str, livery: Livery) -> str:
    rim = line("M-24-24Q0-36 24-24", BRONZE, 1.4)
    return shape(_QUEENS_CROWNS[suit], GOLD) + rim + pearls(_QUEENS_PEARLS[suit]) + _gem(-39, livery.robe)


def _cap(suit: str, livery: Livery) -> str:
    crown, braid, brim = _CAPS[suit]
    plume = shape("M0 0C2-24-20-34-32-18Q-37-8-32 4Q-28-4-25-3Q-24-10-19-7Q-16-12-11-6Q-6-7 0 0Z", PAPER)
    quill = line("M0 0C-6-20-26-24-31-6", BRONZE, 1.1)
    cloth = livery.robe if suit in "sh" else livery.accent
    hat = shape(crown, cloth) + line(braid, GOLD, 1.8) + shape(brim, GOLD)
    return hat + placed(-19, -25, plume, quill, turn=14) + disc(-19, -23, 4.5, livery.accent)
