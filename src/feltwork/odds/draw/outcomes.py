"""Exactly what a draw can make. Cards of one rank are counted together, so no draw is dealt out."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from feltwork.cards import DECK, RANKS, SUITS, Card
from feltwork.errors import InputError, quoted
from feltwork.games.draw import Category, category
from feltwork.games.poker.evaluate import strength_of_ranks


def final_odds(cards: Sequence[Card], thrown: Collection[Card]) -> dict[Category, Fraction]:
    """The chance of each kind of final hand, when `thrown` are replaced from the 47 cards not seen."""
    if not len(cards) == len(set(cards) & set(DECK)) == 5:
        raise InputError(f"{quoted(cards)} is not a hand. Give a list of five different cards, such as As.")
    if not set(thrown) <= set(cards):
        raise InputError(f"The hand does not hold {quoted(thrown)}. Give a list of its own cards to throw.")
    return by_category(final_strengths(cards, thrown))


def by_category(draws: Mapping[int, int]) -> dict[Category, Fraction]:
    counts = Counter[Category]()
    for strength, ways in draws.items():
        counts[category(strength)] += ways
    return {kind: Fraction(counts[kind], counts.total()) for kind in sorted(counts)}


def final_strengths(cards: Sequence[Card], thrown: Collection[Card]) -> dict[int, int]:
    """How many of the possible draws end in each strength."""
    held, drawn = [card for card in cards if card not in thrown], len(set(thrown) & set(cards))
    held_ranks = "".join(sorted([card[0] for card in held]))
    draws = dict(zip(_strengths(held_ranks, drawn), _ways(tuple(cards), drawn), strict=True))
    for suit in SUITS:
        if all(card[1] == suit for card in held):
            for ranks in combinations([rank for rank in RANKS if rank + suit not in cards], drawn):
                plain, flush = [strength_of_ranks(held_ranks + "".join(ranks), one) for one in (False, True)]
                draws[plain] -= 1
                draws[flush] = draws.get(flush, 0) + 1
    return {strength: ways for strength, ways in draws.items() if ways}


@cache
def _strengths(held: str, drawn: int) -> list[int]:
    """For each choice of ranks to draw, if it makes no flush. Five of a rank is no hand, and has none."""
    hands = [held + "".join(ranks) for ranks in combinations_with_replacement(RANKS, drawn)]
    return [strength_of_ranks(ranks, False) if len(set(ranks)) > 1 else 0 for ranks in hands]


@lru_cache(maxsize=8)
def _ways(seen: tuple[Card, ...], drawn: int) -> list[int]:
    """For each choice of ranks to draw, whichever cards are thrown."""
    unseen = Counter([card[0] for card in DECK if card not in seen])
    choices = combinations_with_replacement(RANKS, drawn)
    return [prod([comb(unseen[rank], ranks.count(rank)) for rank in set(ranks)]) for ranks in choices]
