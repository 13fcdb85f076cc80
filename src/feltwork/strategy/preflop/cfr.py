"""Counterfactual regret minimisation over the 169 starting hands, for all the rows of a tree at once."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from feltwork.chips import Chips
from feltwork.strategy.poker.ranges import Floats, Indexes
from feltwork.strategy.preflop.betting import actor_of
from feltwork.strategy.preflop.payoffs import NAMES, Payoffs, Rows, cells_of
from feltwork.strategy.preflop.tree import Decision, Tree

SLIP = 0.0005  # every hand makes every move this often, so that no move is impossible
_TINY = np.float32(1e-30)
_FORESIGHT = 1.5  # the latest regrets are taken to recur (Farina, Kroer and Sandholm, 2021)


class _Level(NamedTuple):
    """The moves that follow as many of their player's own."""

    rows: Indexes
    parents: Indexes
    cells: Indexes


class Solution:
    def __init__(
        self,
        tree: Tree,
        ranges: Mapping[int, Floats],
        prizes: tuple[Chips, ...],
        iterations: int,
        first_slips: Floats | None = None,
    ) -> None:
        """`first_slips` takes the place of `SLIP` for the moves of the first decision."""
        self.tree, self._payoffs = tree, Payoffs(tree, prizes)
        self._start = np.array([ranges[player] / ranges[player].max() for player in tree.players], np.float32)
        self._slips = np.full((tree.rows, 1), SLIP, np.float32)
        if first_slips is not None:
            self._slips[tree.decisions[()].rows, 0] = first_slips
        self._index()
        self._shares = self._solve(iterations)
        self._values, self._met = self._evaluate(self._shares, self._reach(self._shares))

    def shares(self, decision: Decision) -> Floats:
        """By move and name."""
        return self._shares[decision.rows].astype(float)

    def values(self, decision: Decision) -> Floats:
        """Likewise, in chips won in the whole hand."""
        others = [row for player, row in decision.came_by.items() if player != decision.round.actor]
        values: Floats = self._values[decision.rows] / self._met[others].prod(axis=0, dtype=float)
        return values

    def _index(self) -> None:
        self._decisions = np.arange(self.tree.rows)  # by row; a player's first row stands alone
        depths, by_depth = dict.fromkeys(range(len(self.tree.players)), 0), defaultdict(list)
        for decision in self.tree.decisions.values():
            parent = decision.came_by[actor_of(decision.round).seat]
            self._decisions[decision.rows] = decision.rows.start
            for row in decision.rows:
                depths[row] = depths[parent] + 1
                by_depth[depths[row]].append((row, parent))
        self._cells = cells_of(self._decisions)
        pairs = [np.array(by_depth[depth]).T for depth in sorted(by_depth)]
        self._levels = [_Level(rows, parents, cells_of(parents)) for rows, parents in pairs]
        self._kept = 1 - self._totals(np.repeat(self._slips, NAMES, axis=1))

    def _solve(self, iterations: int) -> Rows:
        regrets = np.zeros((self.tree.rows, NAMES), np.float32)
        shares, average = self._normalized(regrets), np.zeros_like(regrets)
        zero = np.zeros_like(regrets)
        for done in range(1, iterations + 1):
            reach = self._reach(shares)
            average += np.float32((done / iterations) ** 2) * reach
            values, _ = self._evaluate(shares, reach)
            latest = values - self._totals(shares * values)
            # The wild first iterations would otherwise outweigh all that follow.
            latest /= self._totals(latest * latest).mean(axis=1, keepdims=True) ** 0.25 + _TINY
            regrets = np.maximum(regrets + latest, zero)
            shares = self._normalized(np.maximum(regrets + _FORESIGHT * latest, zero))
        return self._normalized(np.maximum(self._normalized(average) - self._slips, 0))

    def _reach(self, shares: Rows) -> Rows:
        reach = shares * self._kept + self._slips
        reach[: len(self._start)] = self._start
        for level in self._levels:
            reach[level.rows] *= reach[level.parents]
        return reach

    def _evaluate(self, shares: Rows, reach: Rows) -> tuple[Rows, Rows]:
        values, met = self._payoffs.values(reach)
        for level in self._levels[:0:-1]:
            np.add.at(values.ravel(), level.cells, (shares[level.rows] * values[level.rows]).ravel())
        return values, met

    def _normalized(self, weights: Rows) -> Rows:
        weights = weights + _TINY
        return weights / self._totals(weights)

    def _totals(self, rows: Rows) -> Rows:
        """For each row, the sum over the moves of its decision."""
        totals = np.zeros_like(rows)
        np.add.at(totals.ravel(), self._cells, rows.ravel())
        return totals[self._decisions]
