"""Solves a decision, and with it those that follow."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from feltwork.chips import CHIP, Chips
from feltwork.games.poker import Round
from feltwork.games.poker.moves import Move
from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.preflop.betting import FOLD, Line, actor_of, depth_of, pot_after_call
from feltwork.strategy.preflop.solution import Solution
from feltwork.strategy.preflop.tree import Decision, Tree

_WORK = 25_000  # rows times iterations
_OVERHEAD = 110  # what an iteration costs however small the tree, in rows
_FEWEST_ITERATIONS = 70
# How far a value may be off: in big blinds, in pots, and in pots more where a flop had to be valued.
_BLIND_ERROR, _SOLVING_ERROR, _FLOP_ERROR = 0.05, 0.01, 0.035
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
    tree = Tree(round, moves, prizes=bool(prizes), hurried=True)
    iterations = max(_FEWEST_ITERATIONS, (len(tree.decisions) > 1) * _WORK // (tree.rows + _OVERHEAD))
    solution = Solution(tree, ranges, prizes, iterations, slips)
    return {line: plan_at(solution, one) for line, one in tree.decisions.items() if one.is_whole or not line}


def plan_at(solution: Solution, decision: Decision) -> Plan:
    round, moves, values = decision.round, decision.moves, solution.values(decision)
    values -= values[moves.index(FOLD)] if FOLD in moves else -actor_of(round).staked / CHIP
    return tidy_plan(round, moves, solution.shares(decision), values)


def tidy_plan(round: Round, moves: tuple[Move, ...], shares: Floats, values: Floats) -> Plan:
    """Drops the moves that are rare or clearly worse. A hand that is left with none makes its best."""
    blind, pot = round.rules.smallest_bet / CHIP, pot_after_call(round) / CHIP
    margin = _BLIND_ERROR * blind + _SOLVING_ERROR * pot
    kept = shares * (shares >= _RARE) * (values >= values.max(axis=0) - margin)
    kept[values.argmax(axis=0), np.arange(kept.shape[1])] += ~kept.any(axis=0)
    depth = depth_of(round)
    if any(move != FOLD and max(move.total, round.betting.high) < depth for move in moves):
        margin += _FLOP_ERROR * pot
    return Plan(moves, kept / kept.sum(axis=0), values, margin)
