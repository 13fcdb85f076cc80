"""`expert` at hold'em and Omaha. It plays its hand as one of a whole range: see `odds/poker/strategy`."""

from feltwork.bots.poker.spot import roll
from feltwork.games import Chance
from feltwork.protocol import View

GAMES = ("holdem", "omaha")


def load(game: str) -> None:
    from feltwork.odds.poker.strategy import reading

    reading.load(game)


def play(view: View, chance: Chance) -> str:
    from feltwork.odds.poker.strategy.reading import advise  # NumPy is slow to import

    advice = advise(view)
    return advice.command(view, advice.drawn(roll(chance)))
