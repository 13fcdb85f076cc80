"""The colours. Each is one of the 256 that nearly every terminal has."""

INK, PAPER = "#e4e4e4", "#121212"
BAR = f"{INK} on #262626"
CLOTH = "#005f00"
FELT = f"#eeeeee on {CLOTH}"
FELT_QUIET = "#afd7af"
GOLD = "#ffd75f"
QUIET = "#9e9e9e"
HEADING = f"bold {GOLD}"
KEY = f"bold reverse {GOLD} on #121212"
GOOD, BAD = "bold #87ff87", "bold #ffafaf"

CARD_EDGE = "#9e9e9e on #ffffff"
CARD_BACK = "#ffd7af on #870000"
RED_CARD, BLACK_CARD = "bold #d70000 on #ffffff", "bold #121212 on #ffffff"

TONES = {
    "": "",
    "quiet": QUIET,
    "note": "#87d7ff",
    "turn": HEADING,
    "error": BAD,
    "win": GOOD,
    "blackjack": GOOD,
    "push": "bold",
    "lose": BAD,
    "bust": BAD,
    "surrender": BAD,
}
MOVES = {
    "hit": "#121212 on #e4e4e4",
    "stand": "#121212 on #ffd75f",
    "double": "#121212 on #87d787",
    "split": "#121212 on #87d7ff",
    "surrender": "#121212 on #ff8787",
}


def by_sign(text: str) -> str:
    """For a gain or a loss, written with its sign."""
    return {"+": GOOD, "-": BAD, "−": BAD}.get(text[:1], "") if text[1:2].isdigit() else ""
