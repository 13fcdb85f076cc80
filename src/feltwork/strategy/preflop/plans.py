"""Solves a decision, and with it those that follow."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from feltwork.chips import CHIP, Chips
from feltwork.games.poker import Round
from feltwork.games.poker.moves import Move
from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.preflop.betting import FOLD, Line, actor_of, standing
from feltwork.strategy.preflop.sizes import is_unopened, plain_moves
from feltwork.strategy.preflop.solution import Solution
from feltwork.strategy.preflop.tree import CROWD, Decision, Tree

_WORK = 25_000  # rows times iterations
_OVERHEAD = 110  # what an iteration costs however small the tree, in rows
_FEWEST_ITERATIONS = 70
_FEW_PLAYERS = 4
_RARE = 0.03  # a smaller share is what is left of the first iterations


class Plan(NamedTuple):
    """How to play each of the 169 starting hands at one decision."""

    moves: tuple[Move, ...]
    shares: Floats  # by move and name
    values: Floats  # likewise, in chips more than a fold
    margin: float


def solve(
    round: Round,
    moves: tuple[Move, ...],
    ranges: Mapping[int, Floats],
    prizes: tuple[Chips, ...],
    slips: Floats | None = None,
) -> dict[Line, Plan]:
    """By the moves that lead there, the decisions that need no solving of their own."""
    is_vast = is_unopened(round) and len(standing(round)) > _FEW_PLAYERS
    is_vast = is_vast and (moves != plain_moves(round) or len(moves) > 2)
    tree = Tree(round, moves, prizes=bool(prizes), crowd=CROWD - is_vast)
    iterations = max(_FEWEST_ITERATIONS, _WORK // (tree.rows + _OVERHEAD)) if len(tree.decisions) > 1 else 20
    solution = Solution(tree, ranges, prizes, iterations, slips)
    return {line: plan_at(solution, one) for line, one in tree.decisions.items() if one.is_whole or not line}


def plan_at(solution: Solution, decision: Decision) -> Plan:
    round, moves, values = decision.round, decision.moves, solution.values(decision)
    values -= values[moves.index(FOLD)] if FOLD in moves else -actor_of(round).staked / CHIP
    margin = margin_of(round)
    return Plan(moves, tidied(solution.shares(decision), values, margin), values, margin)


def margin_of(round: Round) -> float:
    return (0.04 * round.rules.smallest_bet + 0.01 * (round.pot + round.legal.call)) / CHIP


def tidied(shares: Floats, values: Floats, margin: float) -> Floats:
    """Drops the moves that are rare or clearly worse. A hand that is left with none makes its best."""
    kept = shares * (shares >= _RARE) * (values >= values.max(axis=0) - margin)
    kept[values.argmax(axis=0), np.arange(kept.shape[1])] += ~kept.any(axis=0)
    return np.divide(kept, kept.sum(axis=0), out=kept)
