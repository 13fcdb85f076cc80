"""The boards on which a betting round is solved at the table."""

from functools import lru_cache

import numpy as np

from feltwork.cards import DECK
from feltwork.games.poker.state import Cards
from feltwork.odds.poker.equity.tables import NUMBERS
from feltwork.odds.poker.solver.boards import BOARD, Boards, numbered
from feltwork.strategy.poker.hands import PAIRS
from feltwork.strategy.poker.run_outs import run_outs

_HANDS, _CARDS = numbered(PAIRS), np.array([NUMBERS[card] for card in DECK])
_NO_CARD = 52


@lru_cache(maxsize=4)
def boards_from(board: Cards) -> Boards:
    """For all 1,326 hands. A flop leads straight to its rivers, with no turn between."""
    rivers = _CARDS[run_outs(board)]
    boards = np.zeros(1 + len(rivers) * (len(board) < 5), BOARD)
    boards["number"], boards["symmetries"], boards["copies"] = np.arange(len(boards)), 1, 1
    boards["cards"][0], boards["cards"][1:], boards["size"] = rivers[0], rivers, 5
    boards["cards"][0, len(board) :] = _NO_CARD
    boards["size"][0], boards["first_child"][0], boards["last_child"][0] = len(board), 1, len(boards)
    if len(board) == 3:
        # The solver divides by the 45 turns that two hands leave, but they leave only 49 * 45/49 * 44/48.
        boards["copies"][1:] = 48 / 44
    return Boards([_HANDS, _HANDS], boards)
