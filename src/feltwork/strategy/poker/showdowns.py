"""How two cards fare against each other hand at hold'em."""

import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from feltwork.cards import DECK
from feltwork.games.poker.state import Cards
from feltwork.strategy.poker.hands import holdem_hands, unblocked
from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.poker.ranking import CLASH, places

_BOARDS = 1000  # sampled before the flop; after it, every turn and river is dealt


def wins_against_each(own: Cards, board: Cards) -> Floats:
    """The share of the pot that they take from each of `PAIRS`. It is 0 for a hand that cannot be dealt."""
    halves, possible = _showdowns(own, board)
    return np.asarray(halves.sum(axis=0) / np.maximum(1, 2 * possible.sum(axis=0)))


def equity_against(own: Cards, board: Cards, ranges: Sequence[Floats]) -> float:
    """Against all at once. The cards that the rivals take from each other are left out of account."""
    halves, possible = _showdowns(own, board)
    weights = np.transpose(ranges)
    return float((halves @ weights / 2).prod(axis=1).sum() / (possible @ weights).prod(axis=1).sum())


@lru_cache(maxsize=8)
def _showdowns(own: Cards, board: Cards) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """By board and rival hand: the halves of the pot that they win, and whether it can be dealt."""
    hands, dealt = holdem_hands(), [DECK.index(card) for card in board]
    free, luck = [at for at, card in enumerate(DECK) if card not in own + board], random.Random("".join(own))
    rests = combinations(free, 5 - len(board)) if board else (luck.sample(free, 5) for _ in range(_BOARDS))
    ranks = places(hands, np.array([[*dealt, *rest] for rest in rests]))
    mine = ranks[:, [hands.row_of(own)]]
    possible = (ranks != CLASH) & unblocked(own)
    return ((ranks < mine).astype(np.uint8) + (ranks <= mine)) * possible, possible
