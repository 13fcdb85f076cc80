"""A starting hand as a number, which the store tests faster than text.

Each rank stands for a prime, so a hand holds some ranks if their product divides its own.
"""

from collections.abc import Sequence
from math import prod

from feltwork.cards import HIDDEN, RANKS, Card
from feltwork.strategy.poker.starting import class_of

UNKNOWN = 1
_PRIMES = dict(zip(RANKS, (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41), strict=True)) | {"s": 43, "o": 1}


def code_of(name: str) -> int:
    """Of a class of two cards, such as `AKs`, or of any ranks."""
    return prod([_PRIMES[letter] for letter in name])


def code_of_cards(cards: Sequence[Card]) -> int:
    if HIDDEN in cards:
        return UNKNOWN
    return code_of(class_of(cards) if len(cards) == 2 else "".join([card[0] for card in cards]))
