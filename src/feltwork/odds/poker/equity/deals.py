"""Many deals of any board or stud game at once, as arrays. The hand types themselves say how hands rank."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from feltwork.cards import HIDDEN, RANKS, SUITS, Card
from feltwork.games.poker import Variant
from feltwork.games.poker.hand_type import HandType
from feltwork.odds.poker.equity.tables import NUMBERS, Array

OPEN = len(NUMBERS)  # in place of a card that is still to be dealt
NO_HAND = -(2**31)  # the strength of cards that do not qualify

# No two sets of five ranks have the same sum of these. They are from Kenneth Shackleton's SKPokerEval.
_KEYS = (0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415)
_FLUSH = np.int32(5 * _KEYS[-1])  # added to the sum, for five of a suit
_RANK_KEYS = np.repeat(_KEYS, len(SUITS)).astype(np.int32)
_SUIT_BITS = np.tile([1, 2, 4, 8], len(RANKS)).astype(np.uint8)


def places(cards: Sequence[Card], size: int = 0) -> list[int]:
    """The cards' numbers, and open places up to `size`."""
    return [OPEN if card == HIDDEN else NUMBERS[card] for card in cards] + [OPEN] * (size - len(cards))


def free_cards(variant: Variant, deals: Array) -> Array:
    """For each deal and each card's number, whether it is still in the deck."""
    free = np.zeros((len(deals), OPEN + 1), bool)
    free[:, places(variant.deck)] = True
    np.put_along_axis(free, deals, False, axis=1)
    return free


def dealt_out(variant: Variant, deals: Array, luck: np.random.Generator) -> Array:
    """Each row with random cards in its open places, which are the same in all rows."""
    wanted, full = np.flatnonzero(deals[0] == OPEN), deals.copy()
    order = luck.random((len(deals), OPEN + 1)) - free_cards(variant, deals)
    full[:, wanted] = order.argsort(axis=1)[:, : len(wanted)]
    return full


def strengths(variant: Variant, own: Array, board: Array) -> Array:
    """By hand type and deal, the best hand. The cards of each deal are a row, and make five at least."""
    if variant.must_use is None:
        keys, suits = _choices(np.hstack([own, board]), 5)
    else:
        own_keys, own_suits = _choices(own, variant.must_use)
        keys, suits = _choices(board, 5 - variant.must_use)
        keys, suits = own_keys[:, None] + keys, own_suits[:, None] & suits
    keys = (keys + _FLUSH * (suits > 0)).reshape(-1, len(own))
    return np.array([_table(kind).take(keys).max(axis=0) for kind in variant.hand_types])


def pot_shares(hands: Array) -> Array:
    """From strengths to the share of the pot that each wins. Both are by player, hand type and deal."""
    winners = (hands == hands.max(axis=0)) & (hands != NO_HAND)
    counts = winners.sum(axis=0)
    shares: Array = winners / np.maximum(1, counts) / (counts > 0).sum(axis=0)
    return shares


def _choices(cards: Array, size: int) -> tuple[Array, Array]:
    """By way to choose so many cards, and by deal: the sum of their keys, and any suit of them all."""
    ways = np.array(list(combinations(range(cards.shape[1]), size)), int)
    keys, suits = _RANK_KEYS.take(cards.T)[ways], _SUIT_BITS.take(cards.T)[ways]
    return keys.sum(axis=1, dtype=np.int32), np.bitwise_and.reduce(suits, axis=1)


@cache
def _table(kind: HandType) -> Array:
    """The strength of five cards, by their key."""
    table = np.full(2 * _FLUSH, NO_HAND, np.int32)
    for ranks in combinations_with_replacement(range(len(RANKS)), 5):
        key, different = sum([_KEYS[rank] for rank in ranks]), len(set(ranks))
        for suits in ["shdcs"] * (different > 1) + ["sssss"] * (different == 5):
            strength = kind.strength([RANKS[rank] + suit for rank, suit in zip(ranks, suits, strict=True)])
            table[key + _FLUSH * (suits == "sssss")] = strength if kind.qualifies(strength) else NO_HAND
    return table
