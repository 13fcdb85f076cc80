"""Faces, hair and beards. The origin is between the eyes; a profile looks to the right."""

from typing import NamedTuple

from feltwork.art.palette import BLACK, PAPER, RED
from feltwork.art.svg import dots, line, mirrored, patch, shape


class Hair(NamedTuple):
    colour: str
    strands: str


SILVER = Hair("#f1efe9", "#8f9aab")
BLOND = Hair("#f0c766", "#a8721f")
AUBURN = Hair("#bb5a26", "#6d2b12")
RAVEN = Hair("#2f2a38", "#8a85a0")

FAIR = "#fde3c8"
TAN = "#eebf94"
BROWN = "#c98f62"

# A style is the outline of the right half, and the strands that are combed into it.
Style = tuple[str, str]

CURLED: Style = (
    "M0-24H25C35-10 31 8 37 18C49 22 45 40 32 39L0 36",
    "M27-10C30 2 27 14 31 22C41 24 40 34 33 33Q29 31 32 28",
)
WAVED: Style = (
    "M0-24H25Q36-16 33-4Q43 4 37 15Q47 24 39 32Q36 41 25 37Q17 41 10 34H0",
    "M26-14Q31-9 28-2Q36 5 31 15Q39 25 32 33M25 12Q24 20 28 26",
)
FLOWING: Style = (
    "M0-30C30-32 36-10 34 6C33 20 46 26 44 40Q42 52 26 52L0 30",
    "M28-8C30 4 26 14 32 24S40 40 34 46M22 20C22 30 32 34 28 44",
)
COILED: Style = (
    "M0-30Q28-32 30-12C47-8 46 20 28 21L0 18",
    "M27-6C41-4 40 16 29 15C23 12 26 1 31 2Q35 5 31 9",
)
PLAITED: Style = (
    "M0-30C28-32 34-12 31 6Q37 13 32 20Q39 27 33 34Q40 42 33 48L29 60L24 48Q17 42 22 34Q16 27 20 20L0 10",
    "M23 10L32 20L22 26M22 23L33 34L22 40M24 37L33 48H24",
)
BOBBED: Style = ("M0-24H25C34-10 36 8 36 20Q34 29 22 28H0", "M26-10Q31 6 31 22M25 10V23")

FORKED: Style = (
    "M0 18Q16 18 23 3C28 24 22 46 9 58Q2 52 0 44",
    "M20 22Q19 38 10 50M13 29Q12 38 8 43M5 34V39",
)
POINTED: Style = ("M0 18Q16 18 23 3C26 26 14 44 0 58", "M19 21Q16 34 7 45M11 30Q8 37 3 42")
ROUNDED: Style = (
    "M0 18Q16 18 23 3Q30 14 25 23Q28 35 18 39Q16 50 6 48Q3 52 0 52",
    "M21 18Q24 25 18 28M16 31Q17 38 10 38M6 36Q8 43 2 44",
)

_BLUSH = "#e8705f"
_STRONG_JAW = "M-23-22H23V5C23 22 12 34 0 34S-23 22-23 5Z"
_FINE_JAW = "M-22-24H22V3C22 19 9 31 0 31S-22 19-22 3Z"


def _combed(style: Style, hair: Hair) -> str:
    outline, strands = style
    return shape(outline, hair.colour) + line(strands, hair.strands, 1.2)


def _eye(brow: str) -> str:
    white = shape("M4.5 0Q10.5-6 17.5-1Q11 4.5 4.5 0Z", PAPER, stroke_width=0.7)
    return white + dots([(10.7, -1)], BLACK, 5) + line("M4.5 0Q10.5-6.5 18.5-1" + brow, BLACK, 1.5)


def _cheek(x: int) -> str:
    return line(f"M{x} 11h.1", _BLUSH, 10, stroke_opacity=0.35)


def _nose() -> str:
    return line("M-2.5-2Q-2.5 6-4.5 11Q0 15 4 12", BLACK, 1.1)


def _lips(y: int, colour: str) -> str:
    smile = line(f"M-8 {y - 0.5}q8 5 16 0", BLACK, 0.8)
    return patch(f"M-7 {y}q4-2 7-.5q3-1.5 7 .5q-7 9.5-14 0Z", colour) + smile


def _neck(skin: str) -> str:
    return shape("M-10 20V37Q0 44 10 37V20Z", skin)


def king(skin: str, hair: Hair, style: Style, beard: Style) -> str:
    moustache = shape("M0 15C8 11 12 21 22 16C18 27 6 25 0 20Z", hair.colour, stroke_width=1.1)
    features = _cheek(14) + _combed(beard, hair) + _eye("M4-7Q12-12 19-7") + moustache
    mouth = patch("M-6 24Q0 21 6 24Q0 31-6 24Z", RED)
    face = shape(_STRONG_JAW, skin) + mirrored("face", features) + mouth + _nose()
    return mirrored("hair", _combed(style, hair)) + face


def queen(skin: str, hair: Hair, style: Style) -> str:
    parting = _combed(("M0-29C18-31 29-18 24 4C21-10 8-11 0-21", "M5-24Q19-21 23-10"), hair)
    features = _cheek(13) + _eye("l1.5-2M5-8Q11-11.5 17-8") + parting + shape("M23 11l3 6-3 5-3-5Z", PAPER)
    face = shape(_FINE_JAW, skin) + mirrored("face", features) + _lips(19, RED) + _nose()
    neck = shape("M-8 20Q-7 36-15 39L0 46L15 39Q7 36 8 20Z", skin, stroke="none")
    throat = line("M-8 26Q-8 36-15 39M8 26Q8 36 15 39", BLACK, 1.4)
    return mirrored("hair", _combed(style, hair)) + neck + throat + face


def jack(skin: str, hair: Hair, style: Style, *, moustache: bool = False) -> str:
    whiskers = (
        patch("M0 15Q7 14 10 17Q14 18 16 14Q15 23 0 18ZM0 28H4L0 37Z", hair.colour) if moustache else ""
    )
    features = _cheek(14) + _eye("M4-8Q11-12.5 18-8.5") + whiskers
    face = shape(_STRONG_JAW, skin) + _lips(21, "#c9564c") + mirrored("face", features) + _nose()
    return mirrored("hair", _combed(style, hair)) + _neck(skin) + face


def profile(skin: str, hair: Hair, *, bearded: bool = False) -> str:
    """The one-eyed look that tradition gives to two jacks and the king of diamonds."""
    face = shape(
        "M-20-22H21Q24-10 22-3L30 11Q28 14 23 14L25 19L22 22Q25 24 21 27Q24 36 12 34Q-8 32-20 12Z", skin
    )
    locks = (
        "M4-22C2-8-5-4-4 10C-3 20-6 36-22 36C-40 36-42 20-33 14C-30 4-34-10-24-24Z",
        "M-5-14C-12-2-8 10-11 20C-14 32-32 33-32 23Q-30 17-24 20Q-21 23-25 25"
        "M-14-14Q-18 0-17 14M-23-12Q-26 0-25 11",
    )
    eye = shape("M8-1Q13-6 18-3L17 2Q12 2 8-1Z", PAPER, stroke_width=0.7) + dots([(15, -1)], BLACK, 4.6)
    lines = line("M7-1Q13-6 19-3M7-8Q14-12 21-8", BLACK, 1.5) + line(
        "M22 22Q18 22 15 20M23 14Q19 13 21 10", BLACK, 1
    )
    beard = (
        "M-4 4Q4 20 14 20L23 26C30 36 27 48 20 57C4 50-10 34-4 4Z",
        "M1 22Q4 38 16 49M9 27Q13 38 20 43M18 30L22 36",
    )
    moustache = shape("M24 14Q29 20 22 22Q10 28 4 17Q12 20 24 14Z", hair.colour, stroke_width=1.1)
    whiskers = _combed(beard, hair) + moustache if bearded else ""
    return _neck(skin) + face + _cheek(8) + eye + lines + whiskers + _combed(locks, hair)
