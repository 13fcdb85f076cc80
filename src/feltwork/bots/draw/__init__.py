"""The computer's poker players. Each is a function from a view, and some luck, to an action."""

from collections.abc import Callable
from typing import TypeAlias

from feltwork.bots.draw import baselines, easy, expert, solid
from feltwork.games import Chance
from feltwork.protocol import View

__all__ = ["PLAYERS", "Player", "choose"]

Player: TypeAlias = Callable[[View, Chance], str]

PLAYERS: dict[str, Player] = {
    "easy": easy.play,
    "solid": solid.play,
    "expert": expert.play,
    "random": baselines.random,
    "caller": baselines.caller,
    "raiser": baselines.raiser,
    "shover": baselines.shover,
}


def choose(view: View, level: str, chance: Chance) -> str:
    return PLAYERS[level](view, chance)
