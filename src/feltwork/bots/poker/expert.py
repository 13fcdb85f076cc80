"""`expert` at hold'em and Omaha. It plays as the coach advises: see `odds/poker/advice`."""

from feltwork.bots.poker import solid
from feltwork.bots.poker.spot import roll
from feltwork.games import Chance
from feltwork.games.hand_history import hand_of
from feltwork.odds.poker.advice import advise
from feltwork.protocol import View

GAMES = ("holdem", "omaha")


def play(view: View, chance: Chance) -> str:
    answer = advise(hand_of(view), with_equity=False)
    return answer.drawn(roll(chance)).move if answer else solid.play(view, chance)
