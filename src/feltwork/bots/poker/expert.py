"""`expert`: it plays as the coach advises, and as `solid` where the coach does not know the decision."""

from feltwork.bots.poker import solid
from feltwork.bots.poker.spot import roll
from feltwork.games import Chance
from feltwork.games.hand_history import hand_of
from feltwork.odds.poker.advice import advise
from feltwork.protocol import View


def play(view: View, chance: Chance) -> str:
    return advised(view, chance) or solid.play(view, chance)


def advised(view: View, chance: Chance) -> str | None:
    answer = advise(hand_of(view), with_equity=False)
    return answer and answer.drawn(roll(chance)).move
