"""Our game for what a site calls it."""

import re
from functools import lru_cache

from feltwork.errors import RecordError, quoted

_HI_LO = r".*(hi[/ -]?lo|h/l|8 or better)"
# The first that fits. One with no name is not dealt here, though it is called like one that is.
_GAMES = (
    ("", r"courchevel|fusion|split|showtime|swap|pineapple|irish|a-5|(6|six) card|plo-?6"),
    ("", rf"(5 card omaha|plo-?5){_HI_LO}"),
    ("omaha5", r"5 card omaha|five-card omaha|omaha[ -]5|plo-?5"),
    ("omaha8", rf"(omaha|plo){_HI_LO}|plo-?8"),
    ("omaha", r"omaha|\b[pn]lo\b"),
    ("shortdeck", r"6\+ hold|short[ -]?deck"),
    ("holdem", r"hold.?em|\bnlh\b"),
    ("razz", r"razz"),
    ("", r"5 card stud"),
    ("stud8", rf"stud{_HI_LO}"),
    ("stud", r"stud"),
    ("tripledraw", r"triple draw"),
    ("deuce", r"single draw"),
    ("badugi", r"badugi"),
    ("draw", r"(5|five).card draw"),
)
# A tournament's name and buy-in stand before its game, and may name another.
_TITLE = re.compile(r"((?:[\w'’+/-]+ +){1,4}(?:No |Pot )?Limit)\)?\s+-\s", re.IGNORECASE)
_BUY_IN = re.compile(r"^[\d+]+ [A-Z]{3} ")


@lru_cache(maxsize=256)
def game_named(title: str) -> str:
    title = _game_part(title)
    if name := next((name for name, words in _GAMES if re.search(words, title, re.IGNORECASE)), ""):
        return name
    raise RecordError(f"Feltwork does not deal {quoted(title.strip())}.")


@lru_cache(maxsize=256)
def limit_named(title: str) -> str:
    title = _game_part(title).lower()
    if "pot limit" in title or re.search(r"\bplo", title):
        return "pot"
    return "fixed" if "limit" in title and "no limit" not in title else "no"


def _game_part(title: str) -> str:
    found = _TITLE.findall(title)
    return _BUY_IN.sub("", found[-1]) if found else title
