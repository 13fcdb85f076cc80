"""A spot made ready to learn: discounted counterfactual regret minimisation (Brown and Sandholm, 2019)."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from feltwork.errors import InputError
from feltwork.odds.poker.equity.tables import Array
from feltwork.odds.poker.solver.arrays import FOLLOW, LEARN, RESPOND, Game, Pass
from feltwork.odds.poker.solver.boards import Boards, by_cards
from feltwork.odds.poker.solver.layout import Layout
from feltwork.odds.poker.solver.passes import Passes
from feltwork.odds.poker.solver.payoffs import Payoffs
from feltwork.odds.poker.solver.space import Space
from feltwork.odds.poker.solver.spot import Problem, Setup, about
from feltwork.odds.poker.solver.strategies import Held, Strategies, bytes_needed, find_locks, weights_needed
from feltwork.odds.poker.solver.tree import Decision, Round, Tree
from feltwork.odds.vectors import LANES

# The paper has 1.5 and 2 for the first and the last. These took about a tenth fewer iterations.
_GAINS_POWER, _LOSSES_KEPT, _AVERAGE_POWER = 1.3, 0.5, 4
_LEAST_DEALT = 0.001
_GOLDEN = 40_503  # of 2**16: its multiples spread evenly


class Engine:
    """It takes its memory at the first pass, so `bytes` can be asked beforehand."""

    def __init__(
        self,
        setup: Setup,
        tree: Tree,
        boards: Boards,
        weights: list[Array],
        locks: Sequence[Held] = (),
        workers: int = 1,
    ) -> None:
        """`weights` are those of each player's hands, and at most 1."""
        self.setup, self.tree, self.iterations = setup, tree, 0
        self.boards, self.weights, self.payoffs = boards, weights, Payoffs(setup)
        self._layout, self._locks = Layout(tree, self.payoffs), locks
        self.size = int(weights_needed(self.boards, self._layout).sum())  # what an iteration costs
        self.passes = Passes(self.boards, self._layout, self.size, workers)
        self.bytes = bytes_needed(self.boards, self._layout) + self.passes.bytes

    @cached_property
    def strategies(self) -> Strategies:
        made = Strategies(self.boards, self._layout, self._locks)
        made.hold_locks(0)
        return made

    def iterate(self) -> None:
        """Each player in turn learns from the other."""
        gains, rounding = float(self.iterations) ** _GAINS_POWER, self.iterations * _GOLDEN % 2**16
        weight = ((self.iterations + 1) / 30) ** _AVERAGE_POWER
        for player in (0, 1):
            self._learn(Pass(player, LEARN, gains / (gains + 1), _LOSSES_KEPT, weight, rounding))
        self.iterations += 1

    def _learn(self, job: Pass) -> Array:
        try:
            return self._run(job)
        finally:
            self.strategies.hold_locks(job.rounding)

    def _run(self, job: Pass) -> Array:
        flow, _ = self.passes.run(self.strategies.game, job, self.weights[1 - job.player])
        return flow.values[::LANES][: len(self.weights[job.player])]

    def hand_values(self, player: int, task: int = FOLLOW) -> Array:
        """For each of the player's hands, summed over the rival's."""
        return self._run(Pass(player, task))

    def value(self, player: int, task: int = FOLLOW) -> float:
        """What the player gets against the rival's average strategy, in pots."""
        return float((self.hand_values(player, task) * self.weights[player]).sum() / self._deals)

    def exploitability(self) -> float:
        """Half of what the two would gain by best responses, in pots."""
        # Prizes leak to the other players, so only chips always add up to the pot.
        together = self.value(0) + self.value(1) if self.setup.prizes else 1
        return max(0.0, self.value(0, RESPOND) + self.value(1, RESPOND) - together) / 2

    def equity(self) -> float:
        won, _ = self.showdown(0, 0, self.weights[1])
        return float((won * self.weights[0]).sum() / self._deals)

    def showdown(self, board: int, player: int, reach: Array) -> Array:
        """For each hand, if nobody bets again: the rival's weight that it beats, and that it can meet."""
        street = int(self.boards.list["size"][board]) - 3 - self.setup.street
        space = self.passes.run(self._checked_down, Pass(player, FOLLOW), reach, board, street)
        values, facing = _ends(space)
        return self.strategies.by_number(board, player, np.array([values[0], facing[0]]))

    def move_values(
        self, board: int, round: Round, player: int, reach: Array
    ) -> dict[Decision, tuple[Array, Array]]:
        """At each of the player's decisions: chips or prizes over folding, by move and hand; and the
        rival's weight that each hand meets there. `reach` is the rival's at the start of the round.
        """
        layout, found = self._layout, {}
        space = self.passes.run(
            self.strategies.game, Pass(player, FOLLOW), reach, board, layout.numbers[round]
        )
        values, facing = _ends(space)
        for decision in round.decisions:
            if decision.player == player:
                laid = layout.decisions[layout.numbers[decision]]
                moves, met = layout.moves[laid["first_move"] :][: laid["moves"]], facing[laid["passive"]]
                rows = [(values[end] if end >= 0 else 0) + folded * met for end, folded in moves]
                *sums, met = self.strategies.by_number(board, player, np.array([*rows, met]))
                folded = self.payoffs.showdown(player, decision.paid[player]).lose
                found[decision] = (sums / np.where(met > 0, met, 1) - folded) * self.payoffs.pot, met
        return found

    def facing(self, player: int) -> Array:
        """For each of the player's hands, the weight of the rival's that share no card with it."""
        own, rivals = self.boards.cards[player], self.weights[1 - player]
        square = by_cards(self.boards.cards[1 - player], rivals, 0)
        return np.asarray(rivals.sum() - square.sum(axis=0)[own].sum(axis=1) + square[own[:, 0], own[:, 1]])

    @cached_property
    def _deals(self) -> float:
        """The weight of all pairs of hands that share no card."""
        return float(self.weights[0] @ self.facing(0))

    @cached_property
    def _checked_down(self) -> Game:
        all_in = replace(self.setup, stacks=(0, 0), prizes=())
        return Game(*Layout(Tree(all_in), Payoffs(all_in)).arrays, *self.strategies.game[4:])


class SpotEngine(Engine):
    """For ranges that were given as text. It keeps only the hands that they hold."""

    def __init__(self, problem: Problem, tree: Tree, workers: int = 1) -> None:
        """Raises `InputError`."""
        self.ranges, boards = problem.ranges, Boards.of(problem)
        weights = [np.array(list(one.values())) / max(one.values()) for one in problem.ranges]
        super().__init__(problem, tree, boards, weights, find_locks(problem, tree, boards), workers)
        # Blocked hands are added and taken off again, so 32 bits would lose what little is left.
        if self._deals < _LEAST_DEALT * weights[0].sum() * weights[1].sum():
            with about("ip"):
                raise InputError(
                    "Nearly all of this range shares a card with the rival's hands. Widen a range."
                )


def _ends(space: Space) -> tuple[Array, Array]:
    """The rows of values and of weights faced, by end, that a pass from one round has left."""
    rows, first = space.rows, 1 + LANES
    return rows.values.reshape(-1, rows.stride)[first:], rows.facing.reshape(-1, rows.stride)[first:]
