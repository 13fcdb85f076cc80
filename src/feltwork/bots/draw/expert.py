"""`expert`: heads-up, the strategy that CFR+ found; wherever that has no answer, equity against ranges."""

from bisect import bisect
from itertools import accumulate

from feltwork.bots.draw import equity
from feltwork.bots.draw.book import read_book
from feltwork.bots.draw.classes import MOST_DRAWN, dealt_class, made_class
from feltwork.bots.draw.discards import draw_action, worst_cards
from feltwork.bots.draw.lines import FOLD, MIN_BET, STAY, Line
from feltwork.bots.draw.spot import Spot
from feltwork.bots.draw.story import stacks_dealt_in
from feltwork.bots.draw.translation import follow
from feltwork.games import Chance
from feltwork.games.draw import strength
from feltwork.protocol import View

# How far a table may differ from a plan, as a ratio, before the plan's bets no longer fit it.
_LEEWAY = 1.6


def play(view: View, chance: Chance) -> str:
    return planned(view, chance) or equity.play(view, chance)


def planned(view: View, chance: Chance) -> str | None:
    """The strategy file's move, if it has one."""
    spot, stacks, ante = Spot(view), stacks_dealt_in(view), int(view.rules["ante"])
    if len(stacks) != 2 or view.rules["min_bet"] > _LEEWAY * MIN_BET * ante:
        return None
    cap = min(stacks.values())
    plan = read_book().nearest_plan(cap / ante, min(spot.max_discards, MOST_DRAWN))
    line = follow(view, Line(plan.depth, plan.most_drawn), cap)
    if line is None:
        return None
    if line.phase != view.phase:
        return "call" if spot.call else None
    if line.phase == "draw" and spot.mine.staked >= cap:
        return None  # with no betting left, a draw has nothing to disguise
    hand = made_class(strength(spot.cards)) if line.phase == "bet2" else dealt_class(spot.cards)
    bounds = list(accumulate(plan.move_weights(line.path, hand)))
    if not any(bounds):
        return None
    move = line.moves[bisect(bounds, chance.below(bounds[-1]))]
    if line.phase == "draw":
        return draw_action(worst_cards(spot.cards, int(move)))
    if move <= STAY:
        return spot.give_up() if move == FOLD else spot.stay()
    return spot.all_in() if move == line.moves[-1] and cap / ante < _LEEWAY * plan.depth else spot.wager(move)
