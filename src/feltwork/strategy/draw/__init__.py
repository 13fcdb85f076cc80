"""How five-card draw is played: the textbook draw, the classes of hand, and the trained strategy."""

from feltwork.games.hand_history import HandHistory
from feltwork.strategy.answer import Answer


def answer(hand: HandHistory, also: str | None = None) -> Answer:
    """For the player who is to bet. `also` is a move to value beside the usual ones. It loads NumPy."""
    from feltwork.strategy.draw import betting

    return betting.answer(hand, also)
