"""Ranks every hand on many boards at once. A set of ranks is 13 bits.

Two cards matter only by their ranks (91 kinds) and by which of those are of the board's commonest suit (92).
"""

from functools import cache
from itertools import combinations, combinations_with_replacement, product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from feltwork.cards import RANKS, SUITS
from feltwork.games.poker.evaluate import Category
from feltwork.strategy.poker.hands import HOLDS, PAIRS, Hands
from feltwork.strategy.poker.ranges import Indexes

Bits: TypeAlias = NDArray[np.int32]

_KINDS = list(combinations_with_replacement(range(13), 2))
_LOW, _HIGH = (1 << np.array(_KINDS, np.int32)).T
_SUITED_BITS = np.append(_LOW | _HIGH, np.int32(0))  # one rank twice stands for a single card
CLASH = len(_KINDS) + len(_SUITED_BITS)  # the place of a hand that holds one of the board's cards


def _kinds_by_pair(suits: str) -> list[int]:
    numbers = {kind: number for number, kind in enumerate(_KINDS)}
    held = ([RANKS.index(card[0]) for card in pair if card[1] in suits] for pair in PAIRS)
    return [numbers[min(ranks), max(ranks)] if ranks else len(_KINDS) for ranks in held]


def _tables() -> tuple[Bits, Bits, Bits]:
    """By a set of ranks: its highest 0 to 5, its strength as a straight, and as cards of one suit."""
    sets = np.arange(1 << 13, dtype=np.int32)
    highest, straights = np.zeros((6, len(sets)), np.int32), np.zeros_like(sets)
    for count in range(1, 6):
        highest[count] = highest[count - 1] | (1 << np.frexp(sets ^ highest[count - 1])[1]) >> 1
    for height, run in enumerate([0b1000000001111, *(0b11111 << low for low in range(9))], 1):
        straights[sets & run == run] = height
    flushes = np.where(np.bitwise_count(sets) >= 5, Category.FLUSH.value << 26 | highest[5], 0)
    flushes = np.where(straights, Category.STRAIGHT_FLUSH.value << 26 | straights, flushes)
    return highest, np.where(straights, Category.STRAIGHT.value << 26 | straights, 0), flushes


_BY_RANKS = np.array(_kinds_by_pair(SUITS))
_BY_SUIT = len(_KINDS) + np.array([_kinds_by_pair(suit) for suit in SUITS])
_HIGHEST, _STRAIGHTS, _FLUSHES = _tables()
_KICKERS = np.array([5, 3, 1, 2, 0, 0, 1, 1])  # by category


def places(hands: Hands, boards: Indexes) -> NDArray[np.uint8]:
    """By board and hand, a number that is greater for a better hand. Cards are places in the deck."""
    size, suits = boards.shape[1], boards // 13
    parts = np.array(list(combinations(range(size), hands.board_cards or size)))
    suit = (suits[:, :, None] == np.arange(4)).sum(axis=1).argmax(axis=1)
    bits = (1 << boards % 13).astype(np.int32)
    suited = np.bitwise_or.reduce((bits * (suits == suit[:, None]))[:, parts], axis=2)
    flushes = _FLUSHES[suited[:, :, None] | _SUITED_BITS]
    plain = (
        _with_three()[boards[:, parts] % 13 @ (169, 13, 1)]
        if hands.board_cards
        else _without_flush(bits[:, parts])
    )
    ranked = _dense_ranks(np.concatenate([plain.max(axis=1), flushes.max(axis=1)], axis=1))
    rows = np.arange(len(boards))[:, None] * CLASH
    by_pair = np.maximum(ranked[:, _BY_RANKS], ranked.take(rows + _BY_SUIT[suit]))
    by_pair[HOLDS[boards].any(axis=1)] = CLASH
    found: NDArray[np.uint8] = by_pair.take(hands.pairs.T, axis=1).max(axis=1)
    return found


@cache
def _with_three() -> Bits:
    """At Omaha three of the board's cards play, and those have few enough ranks to list."""
    return np.asarray(_without_flush(1 << np.array([[*product(range(13), repeat=3)]], np.int32))[0])


def _without_flush(boards: Bits) -> Bits:
    """The strength of each board, whose cards lie along the last axis, with each kind of two cards."""
    once = twice = thrice = four = np.zeros((*boards.shape[:2], 1), np.int32)
    for card in (*(boards[:, :, place, None] for place in range(boards.shape[2])), _LOW, _HIGH):
        once, twice, thrice, four = (
            once | card,
            twice | once & card,
            thrice | twice & card,
            four | thrice & card,
        )
    pairs = np.minimum(np.bitwise_count(twice), 2)
    full = (thrice > 0) & (pairs == 2) & (four == 0)
    kind = np.where(thrice, np.where(full, Category.FULL_HOUSE.value, Category.THREE_OF_A_KIND.value), pairs)
    kind[four > 0] = Category.FOUR_OF_A_KIND
    made = np.where(four, four, np.where(thrice, _HIGHEST[1].take(thrice), _HIGHEST[2].take(twice)))
    kickers = _HIGHEST.take(_KICKERS.take(kind) << 13 | np.where(full, twice, once) ^ made)
    strengths: Bits = np.maximum(kind.astype(np.int32) << 26 | made << 13 | kickers, _STRAIGHTS.take(once))
    return strengths


def _dense_ranks(strengths: Bits) -> NDArray[np.uint8]:
    """Within each row: 0 for the weakest, 1 for the next, and so on."""
    order = strengths.argsort(axis=1) + np.arange(len(strengths))[:, None] * CLASH
    ordered, ranks = strengths.take(order), np.zeros(strengths.shape, np.uint8)
    ranks.put(order[:, 1:], (ordered[:, 1:] != ordered[:, :-1]).cumsum(axis=1, dtype=np.uint8))
    return ranks
