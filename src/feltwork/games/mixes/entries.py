"""Lists of games. An entry is a game's name, with a limit if that is not its usual one: `holdem:fixed`."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from feltwork.errors import RulesError, quoted
from feltwork.games.catalog import GAMES, find_poker, is_poker
from feltwork.games.poker import Poker, Rules
from feltwork.games.poker.settings import LIMITS

MOST_ENTRIES = 24


class Rotation(NamedTuple):
    title: str
    entries: tuple[str, ...]


_HORSE = ("holdem:fixed", "omaha8:fixed", "razz", "stud", "stud8")
ROTATIONS = {
    "horse": Rotation("HORSE", _HORSE),
    "hose": Rotation("HOSE", ("holdem:fixed", "omaha8:fixed", "stud", "stud8")),
    "8-game": Rotation("8-game", ("tripledraw", *_HORSE, "holdem:no", "omaha:pot")),
}


def every_game() -> tuple[str, ...]:
    return tuple(filter(is_poker, GAMES))


def name_of(entry: str) -> str:
    return entry.partition(":")[0]


def game_of(entry: str) -> Poker:
    return find_poker(name_of(entry))


def limit_of(entry: str) -> dict[str, str]:
    """As a rule, if the entry sets one."""
    limit = entry.partition(":")[2]
    return {"limit": limit} if limit else {}


def usual_rules(entry: str) -> Rules:
    return _usual_rules(game_of(entry), entry)


@cache
def _usual_rules(game: Poker, entry: str) -> Rules:
    return game.read_rules(limit_of(entry))


def title_of(entry: str, rules: Rules) -> str:
    """It tells the limit where that is not the game's usual one."""
    variant = game_of(entry).variant
    return variant.title + f" ({LIMITS[rules.limit].lower()})" * (rules.limit != variant.rules.limit)


def rotation_title(entries: Sequence[str]) -> str:
    """Empty for a list that has no name."""
    return next((one.title for one in ROTATIONS.values() if one.entries == tuple(entries)), "")


def read_entry(text: str) -> str:
    """A game by its name or by its title, in any letter case."""
    written, colon, limit = (part.strip() for part in text.lower().partition(":"))
    spellings = {_letters(word): name for name in every_game() for word in (name, GAMES[name].info.title)}
    name = find_poker(spellings.get(_letters(written), written)).info.name
    if colon and limit not in LIMITS:
        raise RulesError(f"There is no limit called {quoted(limit)}. Use no, pot or fixed: {name}:fixed")
    return name + colon + limit


def read_entries(given: Sequence[str] | str) -> tuple[str, ...]:
    """Games or named rotations. In a text, commas part them, or else spaces do."""
    if isinstance(given, str):
        given = re.split(r"[,;]" if re.search(r"[,;]", given) else r"\s+", given)
    rotations = {_letters(name): one.entries for name, one in ROTATIONS.items()}
    entries: list[str] = []
    for word in filter(str.strip, given):
        entries += rotations.get(_letters(word)) or [read_entry(word)]
        if len(entries) > MOST_ENTRIES:
            raise RulesError(f"That is too many games. List {MOST_ENTRIES} at most.")
    if len(set(entries)) < 2:
        raise RulesError("A list of games needs two at least. Give some such as holdem omaha, or horse.")
    return tuple(entries)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())
