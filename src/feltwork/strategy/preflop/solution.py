"""Counterfactual regret minimisation over the 169 starting hands, for all the rows of a tree at once.

Each decision learns by optimistic multiplicative weights, in steps that shrink while its regrets swing.
On these trees that comes several times as close as regret matching does.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from feltwork.strategy.poker.ranges import Floats, Indexes
from feltwork.strategy.poker.replay import Prizes
from feltwork.strategy.preflop.betting import actor_of, pot_after_call
from feltwork.strategy.preflop.payoffs import NAMES, Payoffs, Rows, cells_of
from feltwork.strategy.preflop.sizes import is_limp
from feltwork.strategy.preflop.tree import Decision, Tree

SLIP = 0.0005  # every hand makes every move this often, so that no move is impossible
_STEP, _LEAST_SWING, _SWING_KEPT = 0.3, 0.001, 0.8
_MOST_REGRET = 0.5  # pots; the first iterations' blunders would take long to forget
_LEAST_LOG = -8  # of a share, so that a move can come back
_AVERAGE_POWER = 3
# The tree flatters a limp: it has no room for all who would follow, nor for all who would call a raise.
_LIMP_COST, _LIMP_SHARE = 0.15, 0.2  # in big blinds, and of what it wins; judged, not measured
_LEAST_START = 1e-20  # a long war of raises would leave a hand no weight, and so no strategy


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
        prizes: Prizes,
        iterations: int,
        first_slips: Floats | None = None,
    ) -> None:
        """`first_slips` takes the place of `SLIP` for the moves of the first decision."""
        self._payoffs, self._levels = Payoffs(tree, prizes), _levels(tree)
        start = np.array([ranges[player] / ranges[player].max() for player in tree.players], np.float32)
        self._start = np.maximum(start, _LEAST_START)
        decisions = list(tree.decisions.values())
        self._others = np.array([_others(decision) for decision in decisions]).T
        self._pots = np.array([[pot_after_call(one.round)] for one in decisions], np.float32)
        # By row. The players' first rows belong to no decision, and so each has a number after those.
        sizes = [len(decision.moves) for decision in decisions]
        firsts = len(decisions) + np.arange(len(tree.players))
        self._owners = np.concatenate([firsts, np.repeat(np.arange(len(decisions)), sizes)])
        self._cells = cells_of(self._owners)
        self._slips = np.full((tree.rows, NAMES), SLIP, np.float32)
        if first_slips is not None:
            self._slips[decisions[0].rows] = first_slips[:, None]
        self._unslipped = 1 - self._totals(self._slips)
        round, moves, rows, *_ = decisions[0]
        limps = [row for row, move in zip(rows, moves, strict=True) if is_limp(round, move)]
        self._limps = [] if round.rules.limit == "fixed" else limps  # there, a raise drives nobody out
        self._limp_cost = _LIMP_COST * round.rules.smallest_bet / round.rules.unit / pot_after_call(round)
        self._shares = self._solve(iterations)
        self._values = self._evaluate(self._shares, self._reach(self._shares))

    def shares(self, decision: Decision) -> Floats:
        """By move and name."""
        return self._shares[decision.rows].astype(float)

    def values(self, decision: Decision) -> Floats:
        """Likewise, in chips won in the whole hand."""
        return np.asarray(self._values[decision.rows] * pot_after_call(decision.round), float)

    def _solve(self, iterations: int) -> Rows:
        logs, last, swing, average = np.zeros((4, *self._slips.shape), np.float32)
        shares = self._normalized(np.exp(logs))
        for done in range(1, iterations + 1):
            reach = self._reach(shares)
            average += (done / iterations) ** _AVERAGE_POWER * reach
            values = self._evaluate(shares, reach)
            regrets = np.clip(values - self._totals(shares * values), -_MOST_REGRET, _MOST_REGRET)
            swing = _SWING_KEPT * swing + self._totals(shares * (regrets - last) ** 2)
            logs += _STEP / np.sqrt(swing + _LEAST_SWING) * (2 * regrets - last)
            shares = self._normalized(np.exp(logs.clip(_LEAST_LOG, -_LEAST_LOG)))
            logs, last = np.log(shares), regrets
        return self._normalized(np.maximum(self._normalized(average) - self._slips, 0))

    def _reach(self, shares: Rows) -> Rows:
        """How much of each hand makes each move, and its player's moves before it."""
        reach = shares * self._unslipped + self._slips
        reach[: len(self._start)] = self._start
        for level in self._levels:
            reach[level.rows] *= reach[level.parents]
        return reach

    def _evaluate(self, shares: Rows, reach: Rows) -> Rows:
        """What each move wins, in pots of its decision."""
        values, met = self._payoffs.values(reach)
        for level in self._levels[:0:-1]:
            np.add.at(values.ravel(), level.cells, (shares[level.rows] * values[level.rows]).ravel())
        units, moves = met[self._others].prod(axis=0) * self._pots, slice(len(self._start), None)
        values[moves] /= units[self._owners[moves]]
        values[self._limps] -= self._limp_cost + _LIMP_SHARE * values[self._limps].clip(0)
        return values

    def _normalized(self, weights: Rows) -> Rows:
        return weights / self._totals(weights)

    def _totals(self, rows: Rows) -> Rows:
        """For each row, the sum over the moves of its decision."""
        totals = np.zeros((len(self._pots) + len(self._start), NAMES), np.float32)
        np.add.at(totals.ravel(), self._cells, rows.ravel())
        return np.take(totals, self._owners, axis=0)


def _levels(tree: Tree) -> list[_Level]:
    depths, by_depth = dict.fromkeys(range(len(tree.players)), 0), defaultdict(list)
    for decision in tree.decisions.values():
        parent = decision.came_by[actor_of(decision.round).seat]
        for row in decision.rows:
            depths[row] = depths[parent] + 1
            by_depth[depths[row]].append((row, parent))
    pairs = [np.array(by_depth[depth]).T for depth in sorted(by_depth)]
    return [_Level(rows, parents, cells_of(parents)) for rows, parents in pairs]


def _others(decision: Decision) -> list[int]:
    return [row for player, row in decision.came_by.items() if player != decision.round.actor]
