"""The first line of a hand in PokerStars text: its site, number, game, stakes and time."""

import re
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from feltwork.errors import RecordError
from feltwork.history.sites.game_names import game_named, limit_named
from feltwork.history.sites.transcript import CUT_SHORT, Transcript, currency_of, read_amount

GGPOKER = "GGPoker"
OPENING = re.compile(r"((?i:PokerStars(?: \w+){0,2}? (?:Hand|Game))|Poker Hand) #([\w-]{1,40}):")
# The brackets before the date: `(Razz Limit, $1/$2 USD)`, `(100/200(25))` or `(Button Blind $5 - Ante $5)`.
_STAKES = re.compile(
    r"\((?:([^()]+), |Button Blind\s)?([^\s()/\d]*\d[^\s()/]*)(?:/([^\s()/]+))?(\s[^()]*|\([^()]*\)|)\)"
    r"(?: \[[^\]]*\])?\s+- \d"
)
_LONGEST = 500  # letters
_TOURNAMENT = re.compile(r"Tournament (?:\(.*\) )?#(\d{1,18})")
_LEVEL = re.compile(r"Level ?(?:(\d{1,4})|([IVXLC]+))")
_CAP = re.compile(r"(\S+) Cap\b", re.IGNORECASE)
_CODE = re.compile(r"\b(?!CAP)[A-Z]{3}\b")
_TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ -]+(\d\d?):(\d\d)(?::(\d\d))?(?: \(?([A-Z]+))?")
ZONES = {
    "UTC": "UTC",
    "GMT": "UTC",
    "ET": "America/New_York",
    "CT": "America/Chicago",
    "MT": "America/Denver",
    "PT": "America/Los_Angeles",
    "WET": "Europe/Lisbon",
    "CET": "Europe/Paris",
    "EET": "Europe/Athens",
    "MSK": "Europe/Moscow",
}
_NUMERALS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}


def read_heading(line: str, zone: tzinfo | None) -> Transcript:
    line = line[:_LONGEST]
    opening, stakes = OPENING.match(line), _STAKES.search(line.replace("Rs. ", "₹"))
    if not (opening and stakes):
        raise RecordError("Its first line cannot be read." if _TIME.search(line) else CUT_SHORT)
    hand = Transcript(site=GGPOKER if opening[1] == "Poker Hand" else "PokerStars", number=opening[2])
    about = stakes[1] or line[opening.end() : stakes.start()].rpartition("}")[2]
    hand.game, hand.limit, hand.time = game_named(about), limit_named(about), _time(line, zone)
    hand.small_blind, hand.big_blind = read_amount(stakes[2]), read_amount(stakes[3] or stakes[2])
    if hand.limit == "fixed":  # the stakes are the two sizes of bet
        hand.small_blind, hand.big_blind = hand.small_blind // 2, hand.small_blind
    if cap := _CAP.search(stakes[4]):
        hand.cap = read_amount(cap[1])
    if tournament := _TOURNAMENT.search(line):
        hand.tournament, hand.level = int(tournament[1]), _level(line)
    else:
        hand.currency = _currency(stakes[2], stakes[4])
    return hand


def _currency(amount: str, afterwards: str) -> str:
    code = _CODE.search(afterwards)
    return code[0] if code else currency_of(amount.rstrip("0123456789.,"))


def _level(line: str) -> int:
    if not (level := _LEVEL.search(line)):
        return 0
    values = [_NUMERALS[letter] for letter in level[2] or ""]
    signed = [-value if value < max(values[at:]) else value for at, value in enumerate(values)]
    return int(level[1] or sum(signed))


def _time(line: str, own_zone: tzinfo | None) -> int:
    """PokerStars ends with New York's time. GGPoker writes the player's own, and names no zone."""
    if not (times := _TIME.findall(line)):
        raise RecordError("Its time cannot be read.")
    *parts, named = next((time for time in times if time[-1] == "UTC"), times[-1])
    year, month, day, hour, minute, second = [int(part or 0) for part in parts]
    zone = ZoneInfo(ZONES[named]) if named in ZONES else own_zone
    try:
        return int(datetime(year, month, day, hour, minute, second, tzinfo=zone).timestamp())
    except (ValueError, OverflowError, OSError):
        raise RecordError("Its time cannot be read.") from None
