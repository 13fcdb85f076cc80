"""The boards on which a betting round is solved at the table: every river, or for a flop a fair sample."""

from functools import lru_cache

import numpy as np

from feltwork.games.poker.state import Cards
from feltwork.odds.poker.equity.tables import NUMBERS, Array
from feltwork.odds.poker.solver.boards import BOARD, Boards, numbered
from feltwork.strategy.poker.hands import PAIRS

_HANDS = numbered(PAIRS)
_ORDERS_TRIED = 2000
_NO_CARD = 52


@lru_cache(maxsize=4)
def run_outs(board: Cards) -> Boards:
    """For all 1,326 hands. A flop leads straight to its rivers, with no turn between."""
    dealt = [NUMBERS[card] for card in board]
    free = np.setdiff1d(np.arange(52), dealt)
    rests = _turns_and_rivers(free) if len(board) == 3 else free[: 48 * (5 - len(board)), None]
    boards = np.zeros(1 + len(rests), BOARD)
    boards["number"], boards["symmetries"], boards["copies"] = np.arange(len(boards)), 1, 1
    boards["cards"], boards["size"] = [*dealt, _NO_CARD, _NO_CARD][:5], 5
    boards["size"][0], boards["first_child"][0], boards["last_child"][0] = len(board), 1, len(boards)
    boards["cards"][1:, len(board) :] = rests
    if len(board) == 3:
        # The solver divides by the 45 turns that two hands leave, but they leave only 49 * 45/49 * 44/48.
        boards["copies"][1:] = 48 / 44
    return Boards([_HANDS, _HANDS], boards)


def _turns_and_rivers(free: Array) -> Array:
    """Each card with the next, round a ring, so that every out comes exactly as often as it should.

    Of many rings, it takes the one whose backdoor flushes and running pairs are nearest their true number.
    """
    rings = np.random.default_rng(0).permuted(np.tile(free, (_ORDERS_TRIED, 1)), axis=1)
    following, error = np.roll(rings, 1, axis=1), np.zeros(len(rings))
    for suit in range(4):
        count = (free & 3 == suit).sum()
        error += (((rings & 3 == suit) & (following & 3 == suit)).sum(axis=1) - count * (count - 1) / 48) ** 2
    error += ((rings >> 2 == following >> 2).sum(axis=1) - 3) ** 2 / 4
    return np.column_stack([rings[error.argmin()], following[error.argmin()]])
