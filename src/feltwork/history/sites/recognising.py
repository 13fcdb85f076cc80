"""Tells from a file's start which reader it needs, or which site's it is."""

import re
from collections.abc import Callable, Iterator
from datetime import tzinfo
from functools import partial
from typing import IO

from feltwork.errors import InputError
from feltwork.history.formats.csv_import import WHAT_IS_READ
from feltwork.history.sites import open_hand_history, own_hands, phh, poker_now, pokerstars
from feltwork.history.sites.pokerstars_heading import OPENING
from feltwork.history.sites.transcript import Hands

_LONGEST_LINE = 65_536
_OTHER_SITES = {
    "888poker": r"\*{5} (888|Cassava|Pacific)\S* .*Hand History",
    "Betfair": r"\*{5} Betfair",
    "Everleaf": r"Everleaf Gaming",
    "partypoker": r"\*{5} Hand History for Game",
    "Winamax": r"Winamax Poker - ",
    "iPoker": r"<session sessioncode=|GAME #\d+(?: Version:\S+)?:? ",
    "Full Tilt": r"Full ?Tilt ?Poker Game #",
    "Ignition (Bovada, Bodog)": r"(Ignition|Bovada|Bodog)\S*(?: \w+)? Hand #",
    "WPN (Americas Cardroom)": r"Game started at: |(Game )?Hand #\d+ - .*(Holdem|Omaha)",
    "Absolute Poker (UltimateBet)": r"Stage #\w+: ",
    "BetOnline": r"(BetOnline|PayNoRake|ActionPoker|Gear ?Poker|SportsBetting|Tiger ?Gaming)\S* .*Game #",
    "Boss Media": r'<HISTORY ID="',
    "Cake Poker": r"Hand#\w+ - ",
    "Entraction": r"Game # \d+ - ",
    "Everest Poker": r"<SESSION time=",
    "Merge (Carbon Poker)": r"<description type=|<game id=",
    "Microgaming": r"<Game hhversion=|\*\* Game ID \d+",
    "Ongame": r"\*{5} History for hand",
    "PKR": r"Starting Hand #\d+",
    "SwC Poker": r"Site: Seals With Clubs|SwCPoker Hand #",
    "Unibet": r"Game #\d+: (Table|Tournament) |Unibet Hand #",
}
_LIKE_POKERSTARS = re.compile(
    r"^[^\w\n]{0,9}([A-Z]\w{2,20}(?: [A-Z]\w{1,9}){0,3}) (?:Hand|Game) #\w+:", re.MULTILINE
)


def reader_for(start: str, me: str, zone: tzinfo | None = None) -> Callable[[IO[str]], Hands] | None:
    """None if it is no file of poker hands. Raises `InputError` for one that cannot be read."""
    if own_hands.OPENING.search(start):
        return lambda file: own_hands.read(_lines(file))
    if open_hand_history.OPENING.search(start):
        return lambda file: open_hand_history.read(iter(partial(file.read, _LONGEST_LINE), ""))
    if phh.FIELD.search(start):
        return lambda file: phh.read(_lines(file), zone)
    if re.search(rf"^[ \t\ufeff]*{OPENING.pattern}", start, re.MULTILINE):
        return lambda file: pokerstars.read(_lines(file), zone)
    if re.search(r"-- (starting|ending) hand #\d", start):
        return lambda file: poker_now.read(file, me)
    _refuse_others(start)
    return None


def _lines(file: IO[str]) -> Iterator[str]:
    return iter(partial(file.readline, _LONGEST_LINE), "")


def _refuse_others(start: str) -> None:
    if '"handVersion"' in start:
        raise InputError("That file is Poker Now's replay, in JSON. Import the game's full log, a CSV file.")
    if re.search(r"^[^\w\n]{0,9}(PokerStars )?Tournament #\d+, ", start, re.MULTILINE):
        raise InputError("That file is a tournament's summary, which has no hands. Import its hand history.")
    if "player_nickname" in start:
        raise InputError("That file is a Poker Now ledger, which has no hands. Import the game's log.")
    sites = [
        site
        for site, mark in _OTHER_SITES.items()
        if re.search(rf"^[^\w\n]{{0,9}}?(?:{mark})", start, re.MULTILINE)
    ]
    if sites := sites or _LIKE_POKERSTARS.findall(start):
        raise InputError(f"That file is from {sites[0]}, whose hands Feltwork does not read. {WHAT_IS_READ}")
    if re.search(r"PokerStars.{,300}\d:\d\d:\d\d", start):
        raise InputError(pokerstars.NOT_ENGLISH)
