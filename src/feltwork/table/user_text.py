"""What people type at a table: names and chat, made safe to show anywhere, and numbers."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, count

from feltwork.errors import InputError, quoted

MAX_NAME = 24
MAX_TITLE = 40
MAX_CHAT = 300

# Control codes, what XML forbids, and the marks that reverse or hide the text around them.
_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Variation selectors, fillers and the empty Braille cell: none is a format character, yet none shows.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0000-\U000e0fff]"
)


def _cleaned(text: str, what: str, limit: int) -> str:
    spaced = " ".join(text.split())
    cleaned = unicodedata.normalize("NFC", " ".join(_UNSAFE.sub("", spaced).split()))
    if not name_key(cleaned):
        raise InputError(f"The {what} is empty. Type at least one letter.", f"bad_{what}")
    if len(cleaned) > limit:
        raise InputError(f"The {what} is too long. Use at most {limit} characters.", f"bad_{what}")
    return cleaned


def clean_name(text: str) -> str:
    return _cleaned(text, "name", MAX_NAME)


def clean_title(text: str) -> str:
    """Of a club, a season or a night."""
    return _cleaned(text, "name", MAX_TITLE)


def clean_chat(text: str) -> str:
    return _cleaned(text, "message", MAX_CHAT)


def whole_number(text: str, example: str) -> int:
    if not (text.isdecimal() and len(text) < 19):
        raise InputError(f"{quoted(text)} is not a whole number. Say, for example: {example}")
    return int(text)


def numbered(name: str, taken: Iterable[str]) -> str:
    """With a number after it, if it is among those."""
    keys = set(map(name_key, taken))
    names = chain([name], (f"{name[: MAX_NAME - 4]} {number}" for number in count(2)))
    return next(one for one in names if name_key(one) not in keys)


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, width or invisible marks."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    visible = folded if folded.isascii() else "".join(filter(_leaves_a_mark, folded))
    return " ".join(visible.split())


def _leaves_a_mark(letter: str) -> bool:
    return unicodedata.category(letter) != "Cf" and not _BLANK.match(letter)
