"""Solves a decision, and with it those that follow."""

from collections.abc import Mapping
from typing import NamedTuple

from feltwork.games.poker import Round
from feltwork.games.poker.moves import Move
from feltwork.strategy.poker.ranges import Floats, pruned
from feltwork.strategy.poker.replay import Prizes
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
    prizes: Prizes,
    slips: Floats | None = None,
) -> dict[Line, Plan]:
    """By the moves that lead there, the decisions that need no solving of their own."""
    tree = Tree(round, moves, prizes=bool(prizes), hurried=True)
    iterations = max(_FEWEST_ITERATIONS, (len(tree.decisions) > 1) * _WORK // (tree.rows + _OVERHEAD))
    solution = Solution(tree, ranges, prizes, iterations, slips)
    return {line: plan_at(solution, one) for line, one in tree.decisions.items() if one.is_whole or not line}


def plan_at(solution: Solution, decision: Decision) -> Plan:
    round, moves, values = decision.round, decision.moves, solution.values(decision)
    values -= values[moves.index(FOLD)] if FOLD in moves else -actor_of(round).staked / round.rules.unit
    return plan_of(round, moves, solution.shares(decision), values)


def plan_of(round: Round, moves: tuple[Move, ...], shares: Floats, values: Floats) -> Plan:
    blind, pot = round.rules.smallest_bet / round.rules.unit, pot_after_call(round)
    margin = _BLIND_ERROR * blind + _SOLVING_ERROR * pot
    shares, depth = pruned(shares, values, _RARE, margin), depth_of(round)
    if any(move != FOLD and max(move.total, round.betting.high) < depth for move in moves):
        margin += _FLOP_ERROR * pot
    return Plan(moves, shares, values, margin)
