"""`solid`: tight and aggressive. It weighs position, its hand, its draws, the price and the stacks."""

from feltwork.bots.poker import any_game, postflop, preflop
from feltwork.bots.poker.spot import Spot
from feltwork.games import Chance


def bet(spot: Spot, chance: Chance) -> str:
    if any_game.is_needed(spot):
        return any_game.bet(spot, chance, any_game.SOLID)
    return preflop.play(spot, chance) if spot.before_the_board else postflop.play(spot, chance)
