"""`python -m feltwork.strategy.preflop.training` solves every page of the book, and writes it."""

from itertools import product
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

from feltwork.chips import CHIP
from feltwork.games.example_hands import example_hand
from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.poker.replay import Replay
from feltwork.strategy.preflop import book
from feltwork.strategy.preflop.betting import read_betting
from feltwork.strategy.preflop.payoffs import NAMES
from feltwork.strategy.preflop.plans import plan_at
from feltwork.strategy.preflop.sizes import usual_moves
from feltwork.strategy.preflop.solution import Solution
from feltwork.strategy.preflop.tree import Tree

ITERATIONS = 100
_BLIND = 100  # chips


def solve_page(behind: int, depth: int, antes: float, iterations: int) -> Floats:
    """Who folded earlier makes no difference, so the player is taken to be the first to act."""
    blinds = {"small_blind": _BLIND // 2, "big_blind": _BLIND, "big_blind_ante": int(antes * _BLIND)}
    stacks = [depth * _BLIND * CHIP] * behind + [int((depth + antes) * _BLIND) * CHIP]
    setup, _, _ = read_betting(Replay(example_hand(stacks, blinds)))
    round = setup.deal()
    tree = Tree(round, usual_moves(round), prizes=False)
    solution = Solution(tree, dict.fromkeys(tree.players, np.ones(NAMES)), setup.prizes, iterations)
    plan = plan_at(solution, tree.decisions[()])
    return np.array([plan.shares, plan.values / _BLIND])


def train(
    out: Annotated[Path, typer.Option(dir_okay=False, help="The file to write.")] = book.PATH,
    iterations: Annotated[int, typer.Option(min=1, help="For each page.")] = ITERATIONS,
) -> None:
    """Solve how to come in first, for each number of players behind, depth and ante."""
    pages: dict[str, Any] = {}
    with typer.progressbar(list(product(book.DEPTHS, book.ANTES, book.BEHIND))) as spots:
        for depth, antes, behind in spots:
            page = solve_page(behind, depth, antes, iterations)
            pages[book.page_name(behind, depth, antes)] = page.round(2).astype(np.float16)
    np.savez_compressed(out, **pages)
    print(f"Wrote {out}.")


if __name__ == "__main__":
    typer.run(train)
