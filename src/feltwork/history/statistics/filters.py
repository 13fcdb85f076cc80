"""Reads a filter as a person types it."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta, tzinfo
from functools import partial
from typing import TypeVar

from feltwork.cards import RANKS
from feltwork.chips import format_chips, parse_chips
from feltwork.errors import Field, InputError, UnreadableError, blaming, quoted
from feltwork.games import GAMES
from feltwork.games.catalog import find_poker, is_poker
from feltwork.games.narration import listed
from feltwork.games.poker.settings import LIMITS
from feltwork.history.counts.conduct import SEATS
from feltwork.history.counts.starting_hands import code_of
from feltwork.history.formats.csv_values import TWO_DAYS, read_time
from feltwork.odds.poker.notation import hands_by_class, parse_range
from feltwork.protocol.statistics import HandFilter
from feltwork.protocol.zones import zone_named
from feltwork.store.poker_counts import Stakes
from feltwork.store.poker_sums import Selection

LABELS = {
    "unit": "Played for",
    "game": "Game",
    "stakes": "Stakes",
    "seat": "Seat",
    "since": "From",
    "until": "To",
    "hand": "Your starting hand",
    "opponent": "Name",
}
_SHORT_SEATS = {
    "ep": "early",
    "mp": "middle",
    "co": "cutoff",
    "btn": "button",
    "sb": "smallblind",
    "bb": "bigblind",
}
_STAKES = re.compile(r"(?:(?:([^/\s]+)\s*/\s*)?([^/\sa-z]+))?\s*(?:(no|pot|fixed)[ -]?limit)?")
_Value = TypeVar("_Value")


def read_filter(given: HandFilter) -> tuple[Selection, str, Callable[[Stakes], bool]]:
    """What each hand is asked, the game, and the test of its stakes. The unit is left to the caller."""

    def read(name: str, reader: Callable[[str], _Value]) -> _Value | None:
        text = getattr(given, name).strip()
        with blaming(Field(name, LABELS[name])):
            return reader(text) if text else None

    day = partial(_day, zone=zone_named(given.zone))
    game, since, until = read("game", _game) or "", read("since", day), read("until", day)
    if since and until and until < since:
        raise InputError("The period ends before it begins. Swap its days.", field="until")
    selection = (read("hand", lambda text: _starts(text, game)) or Selection())._replace(
        seat=read("seat", _seat),
        since=int(since.timestamp()) if since else None,
        before=int((until + timedelta(days=1)).timestamp()) if until else None,
    )
    return selection, game, read("stakes", _stakes) or (lambda stakes: True)


def stakes_text(stakes: Stakes) -> str:
    """As the filter reads it."""
    amounts = "/".join(format_chips(chips) for chips in (stakes.small, stakes.big) if chips)
    return f"{amounts} {LIMITS[stakes.betting].lower()}".strip()


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _game(text: str) -> str:
    games = list(filter(is_poker, GAMES))
    for name in games:
        if _plain(text) in (_plain(name), _plain(GAMES[name].info.title)):
            return name
    raise UnreadableError(f"{quoted(text)} is no game of poker. Choose {listed(games, 'or')}.")


def _seat(text: str) -> int:
    name, names = _SHORT_SEATS.get(_plain(text), _plain(text)), list(map(_plain, SEATS))
    if name not in names:
        raise UnreadableError(f"{quoted(text)} is no seat. Choose {listed(SEATS, 'or').lower()}.")
    return names.index(name)


def _day(text: str, zone: tzinfo | None) -> datetime:
    """Its start."""
    try:
        midnight = read_time(f"{text} 00:00") or 0
    except UnreadableError as error:
        cause = "may have the day or the month first" if error.code == TWO_DAYS else "is not a day"
        raise UnreadableError(f"{quoted(text)} {cause}. Write it as 2026-01-31.") from None
    return datetime.fromtimestamp(midnight, UTC).replace(tzinfo=zone)


def _stakes(text: str) -> Callable[[Stakes], bool]:
    if not (found := _STAKES.fullmatch(re.sub("[$€£]", "", text.lower()))):
        raise UnreadableError(f"{quoted(text)} are no stakes. Write them as 0.05/0.10, or as pot limit.")
    small, big = (parse_chips(amount) if amount else None for amount in found.groups()[:2])
    return lambda one: (
        small in (None, one.small) and big in (None, one.big) and found[3] in (None, one.betting)
    )


def _starts(text: str, game: str) -> Selection:
    """A range where two cards are dealt, and otherwise ranks that the hand must hold."""
    if game and (find_poker(game).variant.hand_size != 2):
        ranks = _plain(text).upper().replace("10", "T")
        if not (0 < len(ranks) <= 7 and set(ranks) <= set(RANKS)) or re.search(r"[,;+-]", text):
            raise UnreadableError(f"{quoted(text)} is no list of ranks. Name some that you held, as in AAK.")
        return Selection(start_factor=code_of(ranks))
    named, starts = {frozenset(hand) for hand in parse_range(text)}, []
    for name, hands in hands_by_class().items():
        if all(held := [frozenset(hand) in named for hand in hands]):
            starts.append(code_of(name))
        elif any(held):
            raise UnreadableError(f"Single suits are not told apart here. Write {name}.")
    return Selection(starts=starts)
