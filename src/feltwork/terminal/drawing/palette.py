"""The colours. Each is one of the 256 that nearly every terminal has."""

INK, PAPER = "#e4e4e4", "#121212"
BAR = f"{INK} on #262626"
CLOTH = "#005f00"
FELT = f"#eeeeee on {CLOTH}"
FELT_QUIET, FELT_FAINT = "#afd7af", "#87af87"
GOLD = "#ffd75f"
QUIET = "#9e9e9e"
HEADING = f"bold {GOLD}"
KEY = f"bold reverse {GOLD} on #121212"
GOOD, BAD = "bold #87ff87", "bold #ffafaf"

BUTTON = "bold #121212 on #eeeeee"
CARD, LIT_CARD, DIM_CARD = "#9e9e9e on #ffffff", "#875f00 on #ffffaf", "#6c6c6c on #c6c6c6"
CARD_BACK = "#ffd7af on #870000"
# A suit's ink goes by name, so that the screen's theme decides between two colours and four.
SUITS = {"♠": "suit.spades", "♥": "suit.hearts", "♦": "suit.diamonds", "♣": "suit.clubs"}
_BLACK, _RED, _BLUE, _GREEN = "bold #121212", "bold #d70000", "bold #005fd7", "bold #008700"
TWO_COLOURS = dict(zip(SUITS.values(), (_BLACK, _RED, _RED, _BLACK), strict=True))
FOUR_COLOURS = dict(zip(SUITS.values(), (_BLACK, _RED, _BLUE, _GREEN), strict=True))
RANKS_ALONE = f"{_BLACK} on #ffffff"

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
# A document's styles go by name, since the command line has others for them.
_INKS = {"grey": QUIET, "gold": GOLD, "green": "#87ff87", "blue": "#87d7ff", "red": "#ffafaf"}
DOCUMENTS = {"heading": HEADING, "quiet": QUIET} | {f"ink.{name}": ink for name, ink in _INKS.items()}
SQUARES = {
    "": "",
    "grey": "#121212 on #e4e4e4",
    "gold": "#121212 on #ffd75f",
    "green": "#121212 on #87d787",
    "blue": "#121212 on #87d7ff",
    "red": "#121212 on #ff8787",
    "cream": "#121212 on #ffffd7",
    "orange": "#121212 on #ff8700",
    "pink": "#121212 on #ffafd7",
    "violet": "#121212 on #af87ff",
}
