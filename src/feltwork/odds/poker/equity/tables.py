"""What a hand is worth, as tables for compiled code. The values are the engine's own, renumbered from 1.

Without a flush, a hand's value depends on its ranks alone. So a board is known by its *multiset* of ranks:
there are 6,188 of five ranks, against 2.6 million boards. Here a card is `4 * rank + suit`.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from feltwork.cards import RANKS, SUITS
from feltwork.games.poker.evaluate import strength_of_ranks

Record: TypeAlias = Any  # one element of a structured array, whose fields mypy cannot see
Array: TypeAlias = NDArray[Any]

NUMBERS = {rank + suit: 4 * RANKS.index(rank) + SUITS.index(suit) for rank in RANKS for suit in SUITS}
NO_RANK = 13
# Multisets of up to five ranks are numbered by size. Those of each size start here.
FIRST = tuple(comb(12 + size, 13) for size in range(7))
MULTISETS, BOARDS, PAIRS = FIRST[6], FIRST[6] - FIRST[5], FIRST[3] - FIRST[2]
FIRST_BOARD = FIRST[5]
# The same for sets of different ranks, such as a board has in one suit.
FIRST_SET = tuple(sum(comb(13, smaller) for smaller in range(size)) for size in range(7))

TABLES = np.dtype(
    [
        ("grow", np.uint16, (FIRST[5], 16)),  # a multiset with one more rank; with NO_RANK, itself
        ("parent", np.uint16, MULTISETS),  # without one copy of its highest rank
        ("highest", np.uint8, MULTISETS),
        ("copies", np.uint8, MULTISETS),  # of its highest rank
        ("set_bits", np.uint16, FIRST_SET[6]),
        ("set_multiset", np.uint16, FIRST_SET[6]),
        # The value of two own ranks with a board's five, flushes aside. Each order suits one kernel.
        ("by_pair", np.uint16, (PAIRS, BOARDS)),
        ("by_board", np.uint16, (BOARDS, PAIRS)),
        ("flush", np.uint16, 2**13),  # by the bits of the ranks held in one suit; 0 for fewer than five
        ("bit_count", np.uint8, 2**13),
        ("uses_two", np.bool_),  # Omaha's rule: exactly two own cards play
    ],
    align=True,
)


def pair_number(low: Any, high: Any) -> Any:
    return high * (high + 1) // 2 + low


@cache
def tables(uses_two: bool) -> Array:
    """An array of one record."""
    made = np.zeros(1, TABLES)
    table = made[0]
    multisets = [ranks for size in range(6) for ranks in combinations_with_replacement(range(13), size)]
    number = {ranks: at for at, ranks in enumerate(multisets)}
    table["grow"][:, : NO_RANK + 1] = [
        [*(number[tuple(sorted((*ranks, rank)))] for rank in range(13)), number[ranks]]
        for ranks in multisets[:FIRST_BOARD]
    ]
    table["parent"] = [number[ranks[:-1]] for ranks in multisets]
    table["highest"] = [max(ranks, default=NO_RANK) for ranks in multisets]
    table["copies"] = [ranks.count(max(ranks, default=NO_RANK)) for ranks in multisets]
    sets = [ranks for ranks in multisets if len(set(ranks)) == len(ranks)]
    table["set_bits"] = [sum(1 << rank for rank in ranks) for ranks in sets]
    table["set_multiset"] = [number[ranks] for ranks in sets]

    boards, flushes = multisets[FIRST_BOARD:], sets[FIRST_SET[5] :]
    strengths = [_strength(ranks, False) for ranks in boards] + [_strength(ranks, True) for ranks in flushes]
    values = np.unique(strengths, return_inverse=True)[1].astype(np.uint16)
    table["by_board"] = _best_with_pairs(table["grow"], np.array(boards), values[:BOARDS], uses_two)
    table["by_pair"] = table["by_board"].T
    table["flush"][table["set_bits"][FIRST_SET[5] :]] = values[BOARDS:]
    for rank in range(13):  # more than five cards are worth their best five
        halves = table["flush"].reshape(-1, 2, 2**rank)
        halves[:, 1] = halves.max(axis=1)
    table["bit_count"] = [bits.bit_count() for bits in range(2**13)]
    table["uses_two"] = uses_two
    return made


def _strength(ranks: tuple[int, ...], flush: bool) -> int:
    five_of_a_kind = ranks[0] == ranks[4]
    return 0 if five_of_a_kind else strength_of_ranks("".join(RANKS[rank] for rank in ranks), flush)


def _best_with_pairs(grow: Array, boards: Array, values: Array, uses_two: bool) -> Array:
    high, low = np.tril_indices(13)  # in the order of `pair_number`
    best = np.zeros((BOARDS, PAIRS), np.uint16)
    for own in [(low, high)] if uses_two else [(low, high), (low,), (high,), ()]:
        size = 5 - len(own)
        by_part = values[_grown(grow, np.arange(FIRST[size], FIRST[size + 1])[:, None], own) - FIRST_BOARD]
        for part in combinations(boards.T, size):
            np.maximum(best, by_part[_grown(grow, 0, part) - FIRST[size]], out=best)
    return best


def _grown(grow: Array, multisets: Any, ranks: tuple[Array, ...]) -> Any:
    for rank in ranks:
        multisets = grow[multisets, rank]
    return multisets
