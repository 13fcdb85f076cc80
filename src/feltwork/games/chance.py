"""Where a game's luck comes from. It is always passed in, so that any round can be played again."""

import random
from collections.abc import MutableSequence, Sequence
from typing import Any, Protocol

from feltwork.cards import Card
from feltwork.errors import RecordError


class Chance(Protocol):
    def shuffled(self, cards: Sequence[Card]) -> Sequence[Card]:
        """The cards in the order in which they will be dealt."""

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""


class _SystemRandom(random.SystemRandom):
    def shuffle(self, x: MutableSequence[Any]) -> None:
        """Sorts by random keys, which takes one call to the system and not one for each card."""
        keys: list[int] = []
        while len(set(keys)) < len(x):  # a tie would favour the order that they came in
            keys = memoryview(self.randbytes(8 * len(x))).cast("Q").tolist()
        x[:] = [x[place] for place in sorted(range(len(x)), key=keys.__getitem__)]


class RandomChance:
    """Fair luck: repeatable with a seed, and from the operating system without one."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = _SystemRandom() if seed is None else random.Random(seed)

    def shuffled(self, cards: Sequence[Card]) -> Sequence[Card]:
        order = list(cards)
        self._random.shuffle(order)
        return order

    def below(self, bound: int) -> int:
        return self._random.randrange(bound)

    def picked(self, cards: list[Card], count: int) -> list[Card]:
        """Takes them out of the list. A place beyond its end is drawn again, so all are equally likely."""
        if count > len(cards):
            raise ValueError("There are too few cards to pick from.")
        bits = self._random.getrandbits
        picked: list[Card] = []
        while len(picked) < count:
            if (place := bits(len(cards).bit_length())) < len(cards):
                picked.append(cards.pop(place))
        return picked


def drawn(chance: Chance, cards: list[Card], count: int) -> Sequence[Card]:
    """The top cards of a shuffle. Fair luck just picks them out, and a stacked one is asked for its order."""
    if type(chance) is RandomChance:
        return chance.picked(cards, count)
    return chance.shuffled(cards)[:count]


class RecordedChance:
    """The luck that a record wrote down: a deck, and coins (1 for true) for whatever is tossed."""

    def __init__(self, deck: Sequence[Card] | None, coins: Sequence[bool] = ()) -> None:
        self._decks = [] if deck is None else [deck]
        self._coins = list(reversed(coins))

    def shuffled(self, cards: Sequence[Card]) -> Sequence[Card]:
        if not self._decks:
            raise RecordError("The record's deck runs out. List every card that the round deals.")
        return self._decks.pop()

    def below(self, bound: int) -> int:
        if not self._coins:
            raise RecordError("The record's coins run out. List every toss, true where the dealer stands.")
        return int(self._coins.pop())


NO_LUCK = RecordedChance(None)  # for a round that holds all its cards already
