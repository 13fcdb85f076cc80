"""`expert` at draw. It bets as the coach advises, and draws as the trained strategy does."""

from bisect import bisect
from itertools import accumulate

from feltwork.bots.draw import solid
from feltwork.bots.poker import expert
from feltwork.bots.poker.discards import draw_action, sensible_draw
from feltwork.bots.poker.spot import Spot, roll
from feltwork.games import Chance
from feltwork.games.hand_history import hand_of
from feltwork.protocol import View
from feltwork.strategy.draw.discards import worst_cards
from feltwork.strategy.draw.planned import planned_draws
from feltwork.strategy.poker.replay import Replay


def play(view: View, chance: Chance) -> str:
    if view.phase != "draw":
        return expert.advised(view, chance) or solid.play(view, chance)
    spot, shares = Spot(view), planned_draws(Replay(hand_of(view)))
    if not shares:
        return sensible_draw(spot)
    count = list(shares)[bisect(list(accumulate(shares.values())), roll(chance))]
    return draw_action(worst_cards(spot.cards, int(count)))
