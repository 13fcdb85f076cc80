"""`python -m feltwork.bots.draw.training` rebuilds the strategy file."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from feltwork.bots.draw.training.deal import measure_deal
from feltwork.bots.draw.training.plans import solve
from feltwork.strategy.draw import strategy_file
from feltwork.strategy.draw.abstraction import Node
from feltwork.strategy.draw.classes import MOST_DRAWN

DEPTHS = (2.5, 6.0, 15.0, 35.0, 85.0, 200.0)  # in antes
GOAL = 0.008  # antes a hand


def rebuild(
    seed: Annotated[int, typer.Option(help="The same seed gives the same strategy.")] = 1,
    out: Annotated[Path, typer.Option(dir_okay=False, help="The file to write.")] = strategy_file.PATH,
) -> None:
    """Solve the expert's heads-up strategy with CFR+. It takes several minutes."""
    if not out.parent.is_dir():
        raise typer.BadParameter(f"There is no folder {out.parent}. Make it first.")
    print("Sorting every hand into its class…", flush=True)
    deal, plans = measure_deal(seed), []
    for most_drawn in range(MOST_DRAWN + 1):
        for depth in DEPTHS:
            plan, loss = solve(Node(depth, most_drawn), deal, GOAL)
            plans.append(plan)
            print(f"{depth:g} antes, drawing up to {most_drawn}: exploitability {loss:.4f}", flush=True)
    size = out.write_bytes(
        msgspec.msgpack.encode(strategy_file.Strategy(strategy_file.FORMAT, seed, deal, plans))
    )
    print(f"Wrote {size:,} bytes to {out}.")


if __name__ == "__main__":
    typer.run(rebuild)
