"""What each court figure holds. The origin is the hand, and an emblem rises about 105 above it."""

from feltwork.art.glyphs import SUIT_PATHS
from feltwork.art.palette import BLACK, BRONZE, GOLD, LEAF, PAPER, RED, STEEL, Livery
from feltwork.art.svg import disc, dots, line, placed, shape, whirled


def _staff(height: int, colour: str = GOLD) -> str:
    return shape(f"M-3 16V-{height}H3V16Z", colour)


def _stem(height: int) -> str:
    leaves = shape("M0-18Q2-38 20-40Q18-22 0-18ZM0-32Q-2-50-19-52Q-17-36 0-32Z", LEAF)
    return line(f"M0 14V-{height}", BLACK, 4.6) + line(f"M0 14V-{height}", LEAF, 2.2) + leaves


def sword(livery: Livery) -> str:
    blade = shape("M-7-18V-92L0-108L7-92V-18Z", STEEL) + line("M0-24V-92", BLACK, 1)
    guard = shape("M-21-24Q0-15 21-24V-16Q0-7-21-16Z", GOLD)
    return blade + _staff(14) + guard + disc(0, -16, 4.5, livery.accent)


def sceptre(livery: Livery) -> str:
    cup = shape("M-4-58Q-6-66-17-70Q0-74 17-70Q6-66 4-58ZM-7-52H7V-57H-7ZM-6-28H6V-33H-6Z", GOLD)
    heart = placed(0, -86, shape(SUIT_PATHS["h"], livery.robe, stroke_width=5), scale=0.3)
    return _staff(60) + disc(0, -85, 21, GOLD) + disc(0, -87, 17, PAPER, stroke="none") + cup + heart


def axe(livery: Livery) -> str:
    blade = shape("M2-84Q12-84 18-100C30-86 30-64 18-50Q12-68 2-68ZM-2-83L-19-76L-2-69Z", STEEL)
    edge = line("M19-91Q25-75 19-59", BLACK, 0.9)
    return _staff(94, livery.accent) + blade + edge + shape("M-5-86H5V-66H-5ZM0-108L5-97L0-91L-5-97Z", GOLD)


def orb(livery: Livery) -> str:
    cross = shape("M-5-102H5L3-93L12-95V-85L3-87L5-74H-5L-3-87L-12-85V-95L-3-93Z", GOLD)
    bands = shape("M-20-60Q0-54 20-60V-53Q0-47-20-53ZM-3.5-76H3.5V-57H-3.5Z", GOLD)
    foot = shape("M-10-38H10L4-28H-4Z", GOLD)
    return _staff(30) + foot + cross + disc(0, -56, 20, livery.accent) + bands


def mirror(livery: Livery) -> str:
    frame = shape("M0-102C28-96 28-52 6-42L0-30L-6-42C-28-52-28-96 0-102Z", GOLD)
    glass = shape("M0-95C20-89 20-56 0-49C-20-56-20-89 0-95Z", STEEL)
    gleam = line("M-7-70L5-84M-5-61L8-76", PAPER, 2.4)
    return _staff(36) + frame + glass + gleam + disc(0, -39, 4, livery.accent)


def rose(_: Livery) -> str:
    outer = whirled("petal", 5, shape("M0 0L-10-12C-14-26 14-26 10-12Z", RED))
    sepals = whirled("sepal", 5, shape("M-6 14L0 25L6 14Z", LEAF))
    inner = whirled("bud", 5, shape("M0 0L-6 7C-8 15 8 15 6 7Z", PAPER, stroke_width=1))
    return _stem(60) + placed(0, -80, sepals, outer, inner, disc(0, 0, 4.5, GOLD))


def fan(livery: Livery) -> str:
    feather = shape("M0 0C-16-34-12-56 0-62C12-56 16-34 0 0Z", PAPER)
    eye = shape("M0-55Q9-46 0-35Q-9-46 0-55Z", livery.robe, stroke=GOLD, stroke_width=2)
    feathers = "".join(
        placed(0, y, feather, eye, turn=turn, scale=0.9) for y, turn in ((-26, -20), (-26, 20), (-46, 0))
    )
    return _staff(30) + feathers + shape("M-11-44Q0-52 11-44L4-24H-4Z", GOLD) + disc(0, -39, 3, livery.accent)


def lily(_: Livery) -> str:
    sides = shape("M0-58C-16-60-12-82-25-88C-10-94-2-80 0-72C2-80 10-94 25-88C12-82 16-60 0-58Z", PAPER)
    stamens = line("M0-70L-12-98M0-70L12-98", BLACK, 1) + dots([(-12, -98), (12, -98)], RED, 5)
    return _stem(60) + stamens + sides + shape("M0-58C-12-72-8-90 0-102C8-90 12-72 0-58Z", GOLD)


def lance(livery: Livery) -> str:
    pennant = shape("M3-76Q15-80 27-73L17-64L26-52Q16-58 3-52Z", livery.accent)
    head = shape("M0-109Q3-98 9-90L0-78L-9-90Q-3-98 0-109Z", STEEL) + line("M0-100V-82", BLACK, 0.9)
    return pennant + _staff(80) + head


def lute(livery: Livery) -> str:
    neck = shape("M-4-88H4V-50H-4ZM-6-104H6L4-88H-4Z", livery.accent)
    belly = shape("M0-66C10-62 23-42 23-28C23-2-23-2-23-28C-23-42-10-62 0-66Z", GOLD)
    pegs = dots([(-9, -100), (9, -100), (-8, -92), (8, -92)], BLACK, 4)
    strings = line("M-1.7-88V-20M1.7-88V-20", PAPER, 0.8) + line("M-7-19H7", BLACK, 3)
    return belly + neck + pegs + disc(0, -36, 7, BLACK, stroke=BRONZE, stroke_width=3) + strings


def key(livery: Livery) -> str:
    bit = shape("M3-54H20V-47H13V-42H20V-35H3Z", GOLD)
    loops = whirled("loop", 4, disc(0, -11, 9, GOLD), disc(0, -12, 3.5, livery.ground))
    return bit + _staff(66) + placed(0, -84, loops, disc(0, 0, 6, livery.robe))


def arrows(livery: Livery) -> str:
    shaft = shape("M-1.7 14V-86H1.7V14Z", GOLD, stroke_width=1.1)
    head = shape("M0-106L8-82L0-87L-8-82Z", STEEL)
    vanes = shape("M0-42L7-34V-16L0-24L-7-16V-34Z", livery.accent)
    return "".join(placed(0, y, vanes, shaft, head, turn=turn) for y, turn in ((4, -10), (4, 10), (-2, 0)))
