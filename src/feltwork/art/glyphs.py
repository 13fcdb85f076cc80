"""The ranks and the suit signs, as paths, so that no font is needed."""

from feltwork.art.svg import line, shape

# Pen strokes 48 high, hanging from the origin and centred on it.
_RANKS = {
    "2": "M-14 12C-14-4 15-4 15 13C15 27-14 31-15 48H16",
    "3": "M-13 0H14L-2 19C21 17 21 49-1 49Q-12 49-16 40",
    "4": "M8 48V0L-18 34H18",
    "5": "M13 0H-10L-13 22C-2 14 16 17 16 33C16 51-9 53-15 41",
    "6": "M10 1C-7-4-16 9-16 31M0 18a16 15.5 0 0 0 0 31a16 15.5 0 0 0 0-31",
    "7": "M-15 6V0H16Q-2 22-4 48",
    "8": "M0 22C-18 22-18-1 0-1S18 22 0 22C-21 22-21 49 0 49S21 22 0 22",
    "9": "M-10 47C7 52 16 39 16 17M0 30a16 15.5 0 0 0 0-31a16 15.5 0 0 0 0 31",
    "T": "M-23 5L-16 0V48M12-1C2-1 0 10 0 24S2 49 12 49S24 38 24 24S22-1 12-1",
    "J": "M-1 0H17M10 0V34C10 53-15 53-15 36",
    "Q": "M0-1C-13-1-18 10-18 24S-13 48 0 48S18 38 18 24S13-1 0-1M2 34Q9 51 20 53",
    "K": "M-14 0V48M15 0L-14 30M-2 19L17 48",
    "A": "M-18 48L-1 0H1L18 48M-12 35H12",
}

# Outlines about 100 high, centred on the origin.
SUIT_PATHS = {
    "s": "M0-52C10-32 45-15 45 11C45 35 16 41 4 22Q5 41 18 50H-18Q-5 41-4 22C-16 41-45 35-45 11"
    "C-45-15-10-32 0-52Z",
    "h": "M0 49C-10 28-47 6-47-21C-47-51-9-55 0-26C9-55 47-51 47-21C47 6 10 28 0 49Z",
    "d": "M0-54Q18-24 42 0Q18 24 0 54Q-18 24-42 0Q-18-24 0-54Z",
    "c": "M-12-8A23 23 0 1 1 12-8A23 23 0 1 1 4 19Q5 41 18 50H-18Q-5 41-4 19A23 23 0 1 1-12-8Z",
}


def rank_glyph(rank: str, ink: str) -> str:
    return line(_RANKS[rank], ink, 10)


def suit_sign(suit: str, ink: str) -> str:
    return shape(SUIT_PATHS[suit], ink, stroke="none")
