"""Both players' regrets and average strategies on every board, and the parts of them that are locked."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from feltwork.errors import InputError, quoted
from feltwork.odds.poker.equity.tables import Array
from feltwork.odds.poker.solver.arrays import LOCK, Game
from feltwork.odds.poker.solver.boards import HAND, Boards
from feltwork.odds.poker.solver.layout import Layout
from feltwork.odds.poker.solver.lines import spell_line
from feltwork.odds.poker.solver.locks import Lock
from feltwork.odds.poker.solver.rounds import LEAST_WEIGHT
from feltwork.odds.poker.solver.space import zeros
from feltwork.odds.poker.solver.spot import Problem, about
from feltwork.odds.poker.solver.tree import Decision, Tree
from feltwork.odds.vectors import LANES

_BYTES_A_WEIGHT = 2 + 4  # its regret and its average


class Held(NamedTuple):
    """A lock, found in the tree."""

    board: int
    decision: Decision
    shares: Array  # by move and hand; all zero for a hand that is free


def weights_needed(boards: Boards, layout: Layout) -> Array:
    """By board and player."""
    return np.asarray(layout.move_counts[boards.list["size"] - 3] * boards.list["width"])


def bytes_needed(boards: Boards, layout: Layout) -> int:
    return int(
        weights_needed(boards, layout).sum() * _BYTES_A_WEIGHT + boards.list["width"].sum() * HAND.itemsize
    )


def find_locks(problem: Problem, tree: Tree, boards: Boards) -> list[Held]:
    with about("locks"):
        found = [_find(lock, problem, tree, boards) for lock in problem.locks]
        if len({held[:2] for held in found}) < len(found):
            raise InputError("Two locks are at one node. Make them one.")
    return found


def _find(lock: Lock, problem: Problem, tree: Tree, boards: Boards) -> Held:
    decision = tree.walk(lock.line)[-1].node
    if not isinstance(decision, Decision):
        raise InputError(f"Nobody is to act after {quoted(spell_line(lock.line), 80)}. Lock another line.")
    for move in lock.shares:
        tree.walk((*lock.line, move))
    hands = problem.ranges[decision.player]
    shares = np.array([[lock.shares.get(move, {}).get(hand, 0) for hand in hands] for move in decision.moves])
    if not shares[:, [set(hand).isdisjoint(lock.cards) for hand in hands]].any():
        raise InputError("A lock names no hand that its player can have there. Name some of their range.")
    return Held(boards.follow(lock.cards)[0], decision, shares)


class Strategies:
    def __init__(self, boards: Boards, layout: Layout, locks: Sequence[Held]) -> None:
        self._boards, self._layout = boards, layout
        sizes, counts = weights_needed(boards, layout), layout.move_counts
        earlier_rows = (np.cumsum(counts, axis=0) - counts)[boards.list["size"] - 3]
        self._list = boards.list.copy()  # other trees may be solved on the same boards
        self._list["first_weight"] = (
            np.cumsum(sizes).reshape(-1, 2) - sizes - earlier_rows * boards.list["width"]
        )
        width = int(boards.list["width"].max())
        self.game = Game(
            *layout.arrays,
            self._list,
            boards.hands,
            boards.exchanged,
            np.array(
                [(one.board, layout.numbers[one.decision], at * width) for at, one in enumerate(locks)], LOCK
            ),
            zeros(len(locks) * width),
            zeros(sizes.sum() // 2).view(np.uint16),
            zeros(sizes.sum()),
        )
        self._held: list[tuple[Array, Array]] = []
        for (board, decision, shares), lock in zip(locks, self.game.locks, strict=True):
            layout.decisions["locked"][lock["decision"]] = True
            padded = np.zeros((len(shares), boards.padding + 1), np.float32)
            padded[:, : shares.shape[1]] = shares
            shares = padded[:, self.numbers(board, decision.player)]
            held = shares.any(axis=0)
            self.game.locked[lock["first"] :][: held.size] = held
            self._held.append((self._places(board, decision)[:, held], shares[:, held]))

    def hold_locks(self, rounding: int) -> None:
        """Puts back what a pass has learnt away."""
        for places, shares in self._held:
            self.game.regrets[places] = (shares.view(np.uint32) + rounding) >> 16
            self.game.average[places] = shares

    def shares(self, board: int, decision: Decision) -> Array:
        """The average strategy, by move and hand."""
        weights = np.maximum(self.game.average[self._places(board, decision)], LEAST_WEIGHT).astype(float)
        return self.by_number(board, decision.player, weights / weights.sum(axis=0))

    def numbers(self, board: int, player: int) -> Array:
        """The player's hands in the board's order."""
        first, width = (
            self._boards.list["first_hand"][board, player],
            self._boards.list["width"][board, player],
        )
        return np.asarray(self.game.hands["number"][first : first + width])

    def by_number(self, board: int, player: int, rows: Array) -> Array:
        """Rows in the board's order of hands, put in the range's order. A dead hand gets zero."""
        numbers = self.numbers(board, player)
        found = np.zeros((len(rows), self._boards.padding + 1))
        found[:, numbers] = rows[:, : len(numbers)]
        return found[:, : len(self._boards.cards[player])]

    def _places(self, board: int, decision: Decision) -> Array:
        """Where its weights are stored, by move and by hand in the board's order."""
        own, moves = self._list[board], len(decision.moves)
        width = own["width"][decision.player]
        first = own["first_weight"][decision.player]
        first += self._layout.decisions["first_row"][self._layout.numbers[decision]] * width
        return np.asarray(
            first + np.arange(moves * width).reshape(-1, moves, LANES).swapaxes(0, 1).reshape(moves, -1)
        )
