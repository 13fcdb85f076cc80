"""What the pot is worth to a player who wins, ties or loses it, in chips or in a tournament's prizes."""

from typing import NamedTuple

import numpy as np

from feltwork.odds.poker.solver.spot import Setup
from feltwork.strategy.poker.icm import worth


class Outcomes(NamedTuple):
    win: float
    tie: float
    lose: float


class Payoffs:
    """Kernels count in pots, from what a player has who gives the pot up at once."""

    def __init__(self, setup: Setup) -> None:
        self._setup, self._known = setup, dict[int, list[Outcomes]]()
        win, _, self._floor = self._worth(0)
        self.pot = float(np.mean(win - self._floor))  # in chips, or in prizes

    def showdown(self, player: int, paid: int) -> Outcomes:
        """Once each has paid so much. A fold is such a loss, since a bet that is not called goes back."""
        if paid not in self._known:
            shares = (self._worth(paid) - self._floor) / self.pot
            self._known[paid] = [Outcomes(*column) for column in shares.T.tolist()]
        return self._known[paid][player]

    def _worth(self, paid: int) -> np.ndarray:
        """By outcome and player."""
        setup, taken = self._setup, np.array([[1, 0], [0.5, 0.5], [0, 1]])
        stacks = taken * (setup.pot + 2 * paid) - paid + setup.stacks[:2]
        first, second = worth(stacks, setup.prizes, setup.stacks[2:]).T
        return np.array([first, second[::-1]]).T
