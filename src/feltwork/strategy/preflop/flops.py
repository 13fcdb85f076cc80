"""What a hand makes of its equity once the flop comes.

A hand that wins the pot also wins some of its rivals' stacks. Big pairs, and suited or close cards, win the
most, since they know when they are ahead. A high card with a poor kicker does not, and so pays the others.
`python -m feltwork.odds.poker.realisation` measures the figures.
"""

from functools import cache
from math import log1p

import numpy as np
from numpy.typing import NDArray

from feltwork.cards import RANKS
from feltwork.games.poker import Round
from feltwork.games.poker.state import Player
from feltwork.strategy.poker.starting import ORDER

# By trait: the pots that a winner takes beyond the pot, and how much better it fares in a crowd.
_FIGURES = {
    "any": (0.27, 0.32),
    "suited": (0.14, 0.09),
    "close": (0.1, 0.03),
    "high": (-0.34, -0.44),
    "pair": (-0.13, -0.41),
    "big pair": (0.55, -0.03),
}
_POSITION = 0.07  # of the pot
_SETS, _SET_HOLDS = 0.19, 0.93  # how often a pair makes one, and it then beats each rival
_USUAL_DEPTH = 18  # pots behind, for which those hold: a raise and a call at 100 big blinds
_FIXED_LIMIT_BETS = 3  # about as many small bets as go in after the flop


def _traits(name: str) -> list[float]:
    """From 0 to 1, in the order of `_FIGURES`."""
    high, low = RANKS.index(name[0]), RANKS.index(name[1])
    if high == low:
        return [1, 0, 0, 0, 1, (high / 12) ** 5]
    gap = 3 if name[0] == "A" and low < 4 else high - low  # an ace also plays low
    return [1, name[2] == "s", max(0, 5 - gap) / 4, high / 12, 0, 0]


TRAIT_NAMES = tuple(_FIGURES)
TRAITS = np.array([_traits(name) for name in ORDER])
_IS_PAIR = np.array([len(name) == 2 for name in ORDER])
IMPLIED, _CROWD_POWER = (TRAITS @ np.array([*_FIGURES.values()])).T.astype(np.float32, "C")


def equity_among(odds: NDArray[np.float32], rivals: int) -> NDArray[np.float32]:
    """From the sum of the odds against beating each rival. However strong they are, a pair may make a set."""
    if rivals == 1:
        return np.reciprocal(1 + odds)
    sets = _IS_PAIR * np.float32(_SETS * _SET_HOLDS**rivals)
    return np.asarray(np.maximum(1 / (1 + odds * rivals**-_CROWD_POWER), sets))


@cache
def implied_among(rivals: int) -> NDArray[np.float32]:
    """It takes a big hand to beat a crowd, and a set or the best flush is paid as aces are."""
    nuts = np.array([_nuts(name) for name in ORDER], np.float32)
    return np.asarray(IMPLIED + nuts * (IMPLIED.max() - IMPLIED) * (1 - 1 / rivals))


def _nuts(name: str) -> float:
    """Roughly how many of a hand's wins in a crowd are of that kind. This is judged, not measured."""
    return 1 if len(name) == 2 else 0 if name[2] == "o" else 0.6 if name[0] == "A" else 0.2


def depth_factor(round: Round, own: Player) -> float:
    """How much the later betting counts: 0 if there is none, and 1 at the usual depth."""
    behind = min(own.behind, max(rival.behind for rival in round.still_in if rival is not own))
    if round.rules.limit == "fixed":
        behind = min(behind, _FIXED_LIMIT_BETS * round.rules.smallest_bet)
    return log1p(behind / max(round.pot, 1)) / log1p(_USUAL_DEPTH)


def position_share(round: Round, own: Player) -> float:
    """What acting late wins, or acting early loses."""
    rivals = [rival for rival in round.still_in if rival is not own]
    lateness = sum(1 if rival.seat < own.seat else -1 for rival in rivals if rival.behind)
    return _POSITION * lateness / len(rivals) * 2 / (len(rivals) + 1)
