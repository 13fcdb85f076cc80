"""Players too simple to be any good, to measure others against."""

from feltwork.bots.poker.spot import Spot
from feltwork.games import Chance
from feltwork.protocol import View
from feltwork.strategy.draw.discards import draw_action


def random(view: View, chance: Chance) -> str:
    """Any option, with any amount or any cards."""
    option = view.options[chance.below(len(view.options))]
    if option.max is None:
        return option.verb
    if option.min is None:
        return draw_action(chance.shuffled(Spot(view).cards)[: 1 + chance.below(int(option.max))])
    return f"{option.verb} {option.min + chance.below(int(option.max - option.min) + 1)}"


def caller(spot: Spot, chance: Chance) -> str:
    return spot.stay()


def raiser(spot: Spot, chance: Chance) -> str:
    return spot.wager(1)


def shover(spot: Spot, chance: Chance) -> str:
    return spot.all_in()
