"""Solves one small game, and rounds the answer to a plan that is small enough to ship."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from feltwork.bots.draw.training.cfr import Floats, Solver
from feltwork.bots.draw.training.exploitability import exploitability, odds_of
from feltwork.bots.draw.training.opponent_model import modelled_flow
from feltwork.bots.draw.training.tree import Tree, grow
from feltwork.errors import FeltworkError
from feltwork.strategy.draw.abstraction import Node
from feltwork.strategy.draw.strategy_file import Deal, Plan, Weights, pack

# A move made in fewer of all hands than this is a leftover from the early iterations.
_NEGLIGIBLE = 3e-7
_HABITUAL = 0.1  # the rival's hands that are played by habit, for each that is played freely
_ITERATIONS_BETWEEN_CHECKS, _MOST_CHECKS = 1000, 20


def solve(root: Node, deal: Deal, goal: float) -> tuple[Plan, float]:
    """A plan that, as stored, loses at most `goal` antes a hand to the best reply; and what it does lose."""
    nodes, tree = grow(root)
    solvers = [
        Solver(tree, deal, player, _HABITUAL * modelled_flow(nodes, tree, deal, 1 - player))
        for player in (0, 1)
    ]
    for _ in range(_MOST_CHECKS):
        with ThreadPoolExecutor() as pool:
            totals = list(pool.map(lambda solver: solver.iterate(_ITERATIONS_BETWEEN_CHECKS), solvers))
        plan = Plan(root.depth, root.most_drawn, pack(_rounded(nodes, tree, totals, deal)))
        if (loss := exploitability(plan, deal)) <= goal:
            return plan, loss
    raise FeltworkError(
        f"The plan for {root.depth:g} antes stalls at {loss:.4f} antes a hand. Aim less high."
    )


def _rounded(nodes: list[Node], tree: Tree, totals: list[Floats], deal: Deal) -> Weights:
    weights, draws = {}, np.array(deal.draws)
    reaches = {0: np.array([deal.shares, deal.shares])}  # by player and class
    for index, node in enumerate(nodes):
        reach = reaches.pop(index)
        if node.over:
            continue
        first, own = tree.first_child[index], reach[node.actor]
        moves = totals[node.actor][first : first + tree.children[index]].astype(float) + 1e-300
        odds = moves / moves.sum(axis=0)
        kept = (own > 0) & ((odds * own > _NEGLIGIBLE) | (odds > 0.2 * odds.max(axis=0)))
        row = np.rint(255 * np.sqrt(kept * odds / odds.max(axis=0))).astype(np.uint8).tobytes()
        if own.any():
            weights[node.path] = row
        for choice, onward in enumerate(own * odds_of(row)):
            reaches[first + choice] = reach.copy()
            reaches[first + choice][node.actor] = onward @ draws[choice] if node.phase == "draw" else onward
    return weights
