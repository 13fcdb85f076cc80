"""Exactly what a draw can make. Cards of one rank are counted together, so no draw is dealt out."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from feltwork.cards import RANKS, SUITS, Card
from feltwork.games.draw import Category, category
from feltwork.games.poker.evaluate import strength_of_ranks


def final_odds(cards: Sequence[Card], thrown: Collection[Card]) -> dict[Category, Fraction]:
    """The chance of each kind of final hand, when `thrown` are replaced from the 47 cards not seen."""
    return by_category(final_strengths(cards, thrown))


def by_category(draws: Mapping[int, int]) -> dict[Category, Fraction]:
    counts = Counter[Category]()
    for strength, ways in draws.items():
        counts[category(strength)] += ways
    return {kind: Fraction(counts[kind], counts.total()) for kind in sorted(counts)}


def final_strengths(cards: Sequence[Card], thrown: Collection[Card]) -> Counter[int]:
    """How many of the possible draws end in each strength."""
    held = [card for card in cards if card not in thrown]
    held_ranks = "".join(card[0] for card in held)
    unseen = {rank: {suit for suit in SUITS if rank + suit not in cards} for rank in RANKS}
    flush_suits = {suit for suit in SUITS if all(card[1] == suit for card in held)}
    draws = Counter[int]()
    for ranks, copies in _rank_choices(len(cards) - len(held)):
        ways = prod([comb(len(unseen[rank]), times) for rank, times in copies])
        if flush_suits and len(copies) == len(ranks):
            flushes = len(flush_suits.intersection(*[unseen[rank] for rank in ranks]))
            if flushes:
                draws[strength_of_ranks(held_ranks + ranks, True)] += flushes
                ways -= flushes
        if ways:
            draws[strength_of_ranks(held_ranks + ranks, False)] += ways
    return draws


@cache
def _rank_choices(count: int) -> list[tuple[str, tuple[tuple[str, int], ...]]]:
    """Each way to draw so many ranks, and how often each rank comes in it."""
    choices = combinations_with_replacement(RANKS, count)
    return [("".join(ranks), tuple(Counter(ranks).items())) for ranks in choices]
