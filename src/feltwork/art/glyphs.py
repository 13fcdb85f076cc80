"""The ranks and the suit signs, as paths, so that no font is needed."""

from feltwork.art.svg import define, group, line, shape, use

# Pen strokes 50 high, hanging from the origin and centred on it.
_RANKS = {
    "2": "M-13 15C-17-5 15-6 15 13C15 28-14 30-14 50H15V41",
    "3": "M-13 9V0H13L-3 20C20 16 21 50-1 50Q-13 50-15 38",
    "4": "M7 50V0H5L-17 32V35H20M-2 50H16",
    "5": "M15 0H-10L-12 24C-2 14 15 18 15 34C15 54-13 54-15 38",
    "6": "M13 7C7-5-15-5-15 26V35M0 20a15 15 0 0 0 0 30a15 15 0 0 0 0-30",
    "7": "M-14 12V0H15V2Q-3 24-3 53.5",
    "8": "M0 23C-17 23-18 0 0 0S17 23 0 23C-20 23-20 50 0 50S20 23 0 23Z",
    "9": "M-13 43C-7 55 15 55 15 24V15M0 30a15 15 0 0 0 0-30a15 15 0 0 0 0 30",
    "T": "M-23 5L-16 0H-15V53.5M1 12A10 12 0 0 1 21 12V38A10 12 0 0 1 1 38Z",
    "J": "M-3 0H19M8 0V37C8 55-14 54-14 38V33",
    "Q": "M0 0C-12 0-17 10-17 24S-12 48 0 48S17 38 17 24S12 0 0 0ZM-1 33L7 47Q12 56 22 54",
    "K": "M-21 0H-4M-13 0V50M-21 50H-4M4 0H21M13 1L-13 31M-1 19L14 50M4 50H22",
    "A": "M-15 50L-1 0H1L15 50M-10 34H10M-22 50H-7M7 50H22",
}

# Outlines about 100 high, centred on the origin.
SUIT_PATHS = {
    "s": "M0-52C10-32 45-15 45 11C45 35 16 41 4 22Q5 41 18 50H-18Q-5 41-4 22C-16 41-45 35-45 11"
    "C-45-15-10-32 0-52Z",
    "h": "M0 49C-10 28-47 6-47-21C-47-51-9-55 0-26C9-55 47-51 47-21C47 6 10 28 0 49Z",
    "d": "M0-54Q18-24 42 0Q18 24 0 54Q-18 24-42 0Q-18-24 0-54Z",
    # Deep notches between the leaves keep a small club from passing for a spade.
    "c": "M-4 0Q-5-8-12-13A21 21 0 1 1 12-13Q5-8 4 0Q10 0 15-4A21 21 0 1 1 10 22Q8 16 3 14Q4 40 17 50H-17"
    "Q-4 40-3 14Q-8 16-10 22A21 21 0 1 1-15-4Q-10 0-4 0Z",
}


def rank_glyph(rank: str, ink: str) -> str:
    """The rank, written twice side by side: a broad nib, which makes uprights thick and serifs thin."""
    stroke = line(_RANKS[rank], ink, 7, stroke_linecap="butt", stroke_linejoin="miter", stroke_miterlimit=2)
    tall = group(stroke, transform="scale(1 1.1)")
    return define("rank", tall) + use("rank", x=-1.8) + use("rank", x=1.8)


def suit_sign(suit: str, ink: str) -> str:
    return shape(SUIT_PATHS[suit], ink, stroke="none")
