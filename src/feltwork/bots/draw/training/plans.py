"""Solves one small game, and rounds the answer to a plan that is small enough to ship."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from feltwork.bots.draw.book import Deal, Plan, Weights, pack
from feltwork.bots.draw.lines import Line
from feltwork.bots.draw.training.cfr import Floats, Solver
from feltwork.bots.draw.training.exploitability import exploitability, odds_of
from feltwork.bots.draw.training.habits import habitual_flow
from feltwork.bots.draw.training.tree import Tree, grow
from feltwork.errors import FeltworkError

# A move made in fewer of all hands than this is a leftover from the early iterations.
_NEGLIGIBLE = 3e-7
_HABITUAL = 0.1  # the rival's hands that are played by habit, for each that is played freely
_ITERATIONS_BETWEEN_CHECKS, _MOST_CHECKS = 1000, 20


def solve(root: Line, deal: Deal, goal: float) -> tuple[Plan, float]:
    """A plan that, as stored, loses at most `goal` antes a hand to the best reply; and what it does lose."""
    lines, tree = grow(root)
    solvers = [
        Solver(tree, deal, player, _HABITUAL * habitual_flow(lines, tree, deal, 1 - player))
        for player in (0, 1)
    ]
    for _ in range(_MOST_CHECKS):
        with ThreadPoolExecutor() as pool:
            totals = list(pool.map(lambda solver: solver.iterate(_ITERATIONS_BETWEEN_CHECKS), solvers))
        plan = Plan(root.depth, root.most_drawn, pack(_rounded(lines, tree, totals, deal)))
        if (loss := exploitability(plan, deal)) <= goal:
            return plan, loss
    raise FeltworkError(
        f"The plan for {root.depth:g} antes stalls at {loss:.4f} antes a hand. Aim less high."
    )


def _rounded(lines: list[Line], tree: Tree, totals: list[Floats], deal: Deal) -> Weights:
    weights, draws = {}, np.array(deal.draws)
    reaches = {0: np.array([deal.shares, deal.shares])}  # by player and class
    for node, line in enumerate(lines):
        reach = reaches.pop(node)
        if line.over:
            continue
        first, own = tree.first_child[node], reach[line.actor]
        moves = totals[line.actor][first : first + tree.children[node]].astype(float) + 1e-300
        odds = moves / moves.sum(axis=0)
        kept = (own > 0) & ((odds * own > _NEGLIGIBLE) | (odds > 0.2 * odds.max(axis=0)))
        row = np.rint(255 * np.sqrt(kept * odds / odds.max(axis=0))).astype(np.uint8).tobytes()
        if own.any():
            weights[line.path] = row
        for choice, onward in enumerate(own * odds_of(row)):
            reaches[first + choice] = reach.copy()
            reaches[first + choice][line.actor] = onward @ draws[choice] if line.phase == "draw" else onward
    return weights
