"""`solid`: tight and aggressive. It weighs position, its hand, its draws, the price and the stacks."""

from feltwork.bots.poker import any_game, postflop, preflop
from feltwork.bots.poker.discards import sensible_draw
from feltwork.bots.poker.spot import Spot
from feltwork.games import Chance
from feltwork.protocol import View


def play(view: View, chance: Chance) -> str:
    spot = Spot(view)
    if view.phase == "draw":
        return sensible_draw(spot)
    if any_game.is_needed(spot):
        return any_game.play(spot, chance, any_game.SOLID)
    return preflop.play(spot, chance) if spot.before_the_board else postflop.play(spot, chance)
