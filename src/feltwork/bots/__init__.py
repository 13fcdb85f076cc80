"""Computer players: a view in, an action out. They know what a person in their seat would know."""

from feltwork.bots import blackjack, draw
from feltwork.errors import InputError, quoted
from feltwork.games import Chance
from feltwork.games.narration import listed
from feltwork.protocol import BOT_LEVELS, View

__all__ = ["LEVELS", "choose"]

LEVELS = BOT_LEVELS
_PLAYERS = {"blackjack": blackjack.choose, "draw": draw.choose}


def choose(view: View, level: str, chance: Chance) -> str:
    """The text of one legal action for the viewer, whose seat must be `to_act`. It never blocks."""
    if level not in LEVELS:
        raise InputError(f"There is no level called {quoted(level)}. Choose {listed(LEVELS, 'or')}.")
    return _PLAYERS[view.game](view, level, chance)
