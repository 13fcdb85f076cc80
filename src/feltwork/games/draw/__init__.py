"""Five-card draw: high hand wins, antes only, no limit."""

from feltwork.games.draw.game import DRAW
from feltwork.games.draw.ranking import Category, category, describe, strength
from feltwork.games.draw.rules import Rules, read_rules

__all__ = ["DRAW", "Category", "Rules", "category", "describe", "read_rules", "strength"]
