"""The whole table's equilibrium when the first to come in must go all-in, with any stacks and prizes."""

from typing import NamedTuple

import numpy as np

from feltwork.games.example_hands import is_preflop
from feltwork.games.hand_history import HandHistory
from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.poker.replay import Replay
from feltwork.strategy.preflop.betting import FOLD, actor_of, read_betting
from feltwork.strategy.preflop.payoffs import NAMES
from feltwork.strategy.preflop.plans import plan_at
from feltwork.strategy.preflop.sizes import plain_moves
from feltwork.strategy.preflop.solution import Solution
from feltwork.strategy.preflop.tree import Tree

_MOST_ITERATIONS = 400
_WORK = 130_000  # rows times iterations; more would change a full table's ranges by under 1%


class Chart(NamedTuple):
    """By the hands' names in `ORDER`."""

    shares: Floats  # how often to play on
    gains: Floats  # in big blinds, over a fold


def solve(hand: HandHistory) -> dict[tuple[int, int], Chart]:
    """By the pusher's seat and a player's: the pusher's own chart, or that of the first to call."""
    setup, seats, _ = read_betting(Replay(hand))
    if not is_preflop(round := setup.deal()):
        return {}
    tree = Tree(round, plain_moves(round), prizes=bool(setup.prizes), plain=True)
    iterations = min(_MOST_ITERATIONS, _WORK // tree.rows)
    solution = Solution(tree, dict.fromkeys(tree.players, np.ones(NAMES)), setup.prizes, iterations)
    charts, blind = {}, round.rules.smallest_bet / round.rules.unit
    for line, decision in tree.decisions.items():
        entries = [at for at, move in enumerate(line) if move != FOLD]
        if len(entries) <= 1 and FOLD in decision.moves:
            pushed = tree.decisions[line[: entries[0]]] if entries else decision
            _, shares, values, _ = plan_at(solution, decision)
            pair = seats[actor_of(pushed.round).seat], seats[actor_of(decision.round).seat]
            charts[pair] = Chart(1 - shares[0], values[1:].max(axis=0) / blind)
    return charts
