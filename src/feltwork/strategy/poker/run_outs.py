"""The boards that a flop or a turn is played out on: every river, or for a flop a fair sample."""

from functools import cache

import numpy as np

from feltwork.cards import DECK
from feltwork.games.poker.state import Cards
from feltwork.strategy.poker.ranges import Indexes

_RINGS_TRIED = 2000
_BY_RANK = np.arange(52).reshape(4, 13).T.ravel()


def run_outs(board: Cards) -> Indexes:
    """A row of five cards for each, as places in the deck."""
    dealt = [DECK.index(card) for card in board]
    free = _BY_RANK[[card not in dealt for card in _BY_RANK.tolist()]]
    rests = _turns_and_rivers(free) if len(board) == 3 else free[:, None]
    return np.column_stack([np.tile(dealt, (len(rests), 1)), rests]) if len(board) < 5 else np.array([dealt])


def _turns_and_rivers(free: Indexes) -> Indexes:
    """Each card with the next, round a ring, so that every out comes exactly as often as it should.

    Of many rings, it takes the one whose backdoor flushes and running pairs are nearest their true number.
    """
    rings = free.astype(np.int8)[_rings()]
    suits, ranks = rings // 13, rings % 13
    error = ((ranks == np.roll(ranks, 1, axis=1)).sum(axis=1) - 3) ** 2 / 4
    suited = np.where(suits == np.roll(suits, 1, axis=1), suits, -1)
    for suit, count in enumerate(np.bincount(free // 13)):
        error += ((suited == suit).sum(axis=1) - count * (count - 1) / 48) ** 2
    ring = rings[error.argmin()]
    return np.column_stack([ring, np.roll(ring, 1)])


@cache
def _rings() -> Indexes:
    return np.random.default_rng(0).permuted(np.tile(np.arange(49), (_RINGS_TRIED, 1)), axis=1)
