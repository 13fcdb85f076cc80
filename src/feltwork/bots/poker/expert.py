"""`expert`: it bets as the coach advises and, at five-card draw, draws as the trained strategy does."""

from bisect import bisect
from itertools import accumulate

from feltwork.bots.poker.spot import roll
from feltwork.games import Chance
from feltwork.games.hand_history import hand_of
from feltwork.odds.poker.advice import advise
from feltwork.protocol import View
from feltwork.strategy.draw.discards import draw_action, worst_cards
from feltwork.strategy.draw.planned import planned_draws
from feltwork.strategy.poker.replay import Replay
from feltwork.strategy.poker.table import own_cards


def known_move(view: View, chance: Chance) -> str | None:
    """None where neither the coach nor the trained strategy knows the decision."""
    if view.game != "draw" or view.phase != "draw":
        answer = advise(hand_of(view), with_equity=False)
        return answer and answer.drawn(roll(chance)).move
    if not (shares := planned_draws(Replay(hand_of(view)))):
        return None
    count = list(shares)[bisect(list(accumulate(shares.values())), roll(chance))]
    return draw_action(worst_cards(own_cards(view), int(count)))
