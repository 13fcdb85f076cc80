"""`expert` at draw. It bets as the coach advises: see `strategy/draw`."""

from bisect import bisect
from itertools import accumulate

from feltwork.bots.poker.discards import draw_action, sensible_draw
from feltwork.bots.poker.spot import Spot, roll
from feltwork.games import Chance
from feltwork.games.hand_history import hand_of
from feltwork.protocol import View
from feltwork.strategy.draw import answer
from feltwork.strategy.draw.discards import worst_cards
from feltwork.strategy.draw.planned import planned_draws


def play(view: View, chance: Chance) -> str:
    hand = hand_of(view)
    if view.phase != "draw":
        return answer(hand).drawn(roll(chance)).move
    spot, shares = Spot(view), planned_draws(hand, hand.replay())
    if not shares:
        return sensible_draw(spot)
    count = list(shares)[bisect(list(accumulate(shares.values())), roll(chance))]
    return draw_action(worst_cards(spot.cards, int(count)))
