"""`easy`: a friendly beginner who looks only at its own cards, calls too much and never bluffs."""

from feltwork.bots.poker.spot import Spot, roll
from feltwork.games import Chance
from feltwork.games.draw import Category, category, strength

_CURIOSITY = 0.4


def bet(spot: Spot, chance: Chance) -> str:
    kind = category(strength(spot.cards))
    if kind >= Category.TWO_PAIR:
        return spot.wager(0.5) if not spot.call or kind >= Category.STRAIGHT else spot.stay()
    if not spot.call:
        return spot.wager(0.5) if kind == Category.PAIR and roll(chance) < _CURIOSITY else spot.stay()
    affordable = spot.call <= spot.mine.stack / 8 or spot.pot_odds < 0.35
    curiosity = _CURIOSITY if spot.view.phase == "bet2" else 2 * _CURIOSITY
    tempted = kind == Category.PAIR or roll(chance) < curiosity
    return spot.stay() if affordable and tempted else spot.give_up()
