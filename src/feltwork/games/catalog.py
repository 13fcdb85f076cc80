"""The games that the room deals. A new game is added here, and nowhere else."""

from collections.abc import Mapping
from typing import Any

from feltwork.errors import RulesError, quoted
from feltwork.games.blackjack import BLACKJACK
from feltwork.games.game import Game
from feltwork.games.narration import listed
from feltwork.games.poker import DRAW, HOLDEM, OMAHA, Poker
from feltwork.games.poker.variants import MORE_GAMES
from feltwork.protocol.calls import RulesInWords
from feltwork.protocol.views import RuleValue

_DEALT: list[Game[Any, Any]] = [BLACKJACK, DRAW, HOLDEM, OMAHA, *map(Poker, MORE_GAMES)]
GAMES = {game.info.name: game for game in _DEALT}
BUILT_IN = frozenset(GAMES)  # a program may add others as it runs


def find_game(name: str) -> Game[Any, Any]:
    if name not in GAMES:
        raise RulesError(f"There is no game called {quoted(name)}. Choose {listed(list(GAMES), 'or')}.")
    return GAMES[name]


def is_poker(name: str) -> bool:
    return isinstance(GAMES.get(name), Poker)


def find_poker(name: str) -> Poker:
    if not isinstance(game := GAMES.get(name.lower()), Poker):
        known = listed(list(filter(is_poker, GAMES)), "or")
        raise RulesError(f"There is no poker game called {quoted(name)}. Choose {known}.")
    return game


def rules_in_words(game: Game[Any, Any], given: Mapping[str, RuleValue]) -> RulesInWords:
    """Raises `RulesError`."""
    rules = game.read_rules(given, game.info.min_seats)
    return RulesInWords(
        game.spell_rules(rules),
        game.house_rules(rules),
        game.guide(rules),
        game.max_seats(rules),
        game.keys(rules),
    )
