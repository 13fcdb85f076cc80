"""The poker players of each game, by name. Each is a function from a view, and some luck, to an action."""

from collections.abc import Callable
from typing import TypeAlias

from feltwork.bots.draw import easy as draw_easy
from feltwork.bots.draw import expert as draw_expert
from feltwork.bots.draw import solid as draw_solid
from feltwork.bots.poker import baselines, easy, solid
from feltwork.games import Chance
from feltwork.protocol import View

Player: TypeAlias = Callable[[View, Chance], str]

_ANY_GAME: dict[str, Player] = {
    "easy": easy.play,
    "solid": solid.play,
    "expert": solid.play,
    "random": baselines.random,
    "caller": baselines.caller,
    "raiser": baselines.raiser,
    "shover": baselines.shover,
}
_SPECIALISTS: dict[str, dict[str, Player]] = {
    "draw": {"easy": draw_easy.play, "solid": draw_solid.play, "expert": draw_expert.play},
}


def poker_players(game: str) -> dict[str, Player]:
    return _ANY_GAME | _SPECIALISTS.get(game, {})
