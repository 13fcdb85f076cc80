"""The computer's poker players."""

from feltwork.bots.draw import easy, solid
from feltwork.games import Chance
from feltwork.protocol import View

__all__ = ["choose"]

_LEVELS = {"easy": easy.play, "solid": solid.play, "expert": solid.play}


def choose(view: View, level: str, chance: Chance) -> str:
    return _LEVELS[level](view, chance)
