"""Five-card draw under its public names. It is one of the games of `feltwork.games.poker`."""

from collections.abc import Mapping

from feltwork.games.poker import DRAW, Rules
from feltwork.games.poker.evaluate import Category, category, describe, strength
from feltwork.protocol import RuleValue

__all__ = ["DRAW", "Category", "Rules", "category", "describe", "read_rules", "strength"]


def read_rules(given: Mapping[str, RuleValue], seats: int = 2) -> Rules:
    """Changes to the standard rules, such as `{"ante": 1}`. Raises `RulesError`."""
    return DRAW.read_rules(given, seats)
