"""What a hand makes of its equity once the flop comes.

A hand that wins the pot also wins some of its rivals' stacks. Big pairs, and suited or close cards, win the
most, since they know when they are ahead. A ragged hand wins nothing more, and so pays the others.
"""

from math import log1p

import numpy as np

from feltwork.cards import RANKS
from feltwork.games.poker import Round
from feltwork.games.poker.state import Player
from feltwork.strategy.poker.starting import ORDER
from feltwork.strategy.preflop.betting import standing

# The figures are shares of the pot, with this many pots behind: a raise and a call at 100 big blinds.
_USUAL_DEPTH = 18
_POSITION = 0.055
_PAIRS = (0.2, 0.2, 0.2, 0.21, 0.22, 0.23, 0.24, 0.27, 0.33, 0.46, 0.66, 0.95, 1.25)  # from deuces up
_RAGGED, _SUITED, _HIGH = -0.05, 0.17, 0.02
_CLOSE = {1: 0.15, 2: 0.1, 3: 0.06, 4: 0.02}  # by the gap between the ranks
_FIXED_LIMIT_BETS = 3  # about as many small bets as go in after the flop


def _ranks(name: str) -> tuple[int, int, int]:
    """The high rank, the low, and the gap. An ace also plays low."""
    high, low = RANKS.index(name[0]), RANKS.index(name[1])
    return high, low, 3 if name[0] == "A" and low < 4 else high - low


def _implied(name: str) -> float:
    high, low, gap = _ranks(name)
    if high == low:
        return _PAIRS[high]
    return _RAGGED + _SUITED * (name[2] == "s") + _CLOSE.get(gap, 0) + _HIGH * max(0, low - 7)


def _crowd_power(name: str) -> float:
    high, low, gap = _ranks(name)
    if high == low:
        return 0.05 - 0.01 * high
    return 0.1 * (name[2] == "s") + _CLOSE.get(gap, 0) - 0.012 * high


IMPLIED = np.array([_implied(name) for name in ORDER], np.float32)  # pots won beyond the pot
CROWD_POWER = np.array([_crowd_power(name) for name in ORDER], np.float32)


def depth_factor(round: Round, own: Player) -> float:
    """How much the later betting counts: 0 if there is none, and 1 at the usual depth."""
    behind = min(own.behind, max(rival.behind for rival in standing(round) if rival is not own))
    if round.rules.limit == "fixed":
        behind = min(behind, _FIXED_LIMIT_BETS * round.rules.smallest_bet)
    return log1p(behind / max(round.pot, 1)) / log1p(_USUAL_DEPTH)


def position_share(round: Round, own: Player) -> float:
    """What acting late wins, or acting early loses."""
    rivals = [rival.seat for rival in standing(round) if rival is not own]
    lateness = sum(1 if seat < own.seat else -1 for seat in rivals if round.players[seat].behind)
    return _POSITION * lateness / len(rivals) * 2 / (len(rivals) + 1)
