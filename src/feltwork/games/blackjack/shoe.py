"""The shoe, which lasts from round to round. Piles are cards run together, `AsTd7h`, to store small."""

import math
from functools import lru_cache

from msgspec import Struct

from feltwork.cards import DECK, Card
from feltwork.games.blackjack.rules import Rules
from feltwork.games.chance import Chance


class Shoe(Struct, frozen=True, array_like=True, gc=False):
    undealt: str = ""
    discards: str = ""  # from earlier rounds
    on_table: str = ""  # in the order dealt
    refilled: bool = False  # it ran out in this round


def cards_in(pile: str) -> tuple[Card, ...]:
    return tuple(pile[at : at + 2] for at in range(0, len(pile), 2))


@lru_cache(maxsize=256)
def cut_card(rules: Rules) -> int:
    """The shoe is shuffled before a round once this many cards have been dealt."""
    return math.ceil(round(rules.penetration * rules.decks * len(DECK), 6))


def swept(shoe: Shoe, rules: Rules) -> Shoe:
    """The shoe for the next round: an empty one if it is time to shuffle."""
    discards = shoe.discards + shoe.on_table
    if shoe.refilled or len(discards) // 2 >= cut_card(rules):
        return Shoe()
    return Shoe(shoe.undealt, discards)


def shuffled_pile(rules: Rules, discards: str, chance: Chance) -> str:
    """The discards shuffled or, if there are none, a new shoe."""
    return "".join(chance.shuffled(cards_in(discards) or DECK * rules.decks))
