"""`python -m feltwork.odds.poker.strategy` solves push-or-fold, and rebuilds the table that it rests on."""

from itertools import combinations
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from feltwork.cards import RANKS
from feltwork.chips import CHIP
from feltwork.games.example_hands import example_hand
from feltwork.odds import equity
from feltwork.odds.poker.range_grid import class_at
from feltwork.strategy.poker.hand_order import ALL_HANDS, combinations_of
from feltwork.strategy.poker.hands import MATCHUPS, WHOLE_POT
from feltwork.strategy.poker.starting import ORDER
from feltwork.strategy.preflop import push_fold

app = typer.Typer(add_completion=False, rich_markup_mode=None)


@app.command()
def solve(
    big_blinds: Annotated[float, typer.Argument(min=1.5, max=30, help="Everyone's stack.")] = 10,
    seats: Annotated[int, typer.Option(min=2, max=10)] = 2,
    behind: Annotated[int, typer.Option(min=1, help="Players yet to act after the pusher.")] = 1,
    prize: Annotated[
        list[int] | None, typer.Option(min=0, help="Repeat it for each place, from the first.")
    ] = None,
) -> None:
    """Print the hands that go all-in when all before have folded, and those that call."""
    if max(behind + 1, len(prize or ())) > seats:
        raise typer.BadParameter(f"That takes more than {seats} seats. Raise --seats.")
    stacks, blinds = [round(big_blinds * 100) * CHIP] * seats, {"small_blind": 50, "big_blind": 100}
    charts, pusher = push_fold.solve(example_hand(stacks, blinds, prize or ())), seats - 1 - behind
    _show("Push", charts[pusher, pusher])
    for number in range(1, behind + 1):
        _show(f"Player {number} behind calls", charts[pusher, pusher + number])


@app.command()
def rebuild(out: Annotated[Path, typer.Option(dir_okay=False, help="The file to write.")] = MATCHUPS) -> None:
    """Work out the exact all-in equity of each of the 169 starting hands against each other."""
    shares = np.full((len(ORDER), len(ORDER)), 0.5)
    for one, other in combinations(range(len(ORDER)), 2):
        shares[one, other], shares[other, one] = equity(
            [ORDER[one], ORDER[other]], exact=True, workers=1
        ).equity
    np.save(out, (shares * WHOLE_POT).round().astype(np.uint16))
    print(f"Wrote {out}.")


def _show(title: str, chart: push_fold.Chart) -> None:
    chances = dict(zip(ORDER, chart.shares.tolist(), strict=True))
    print(
        f"{title}: {sum(chance * combinations_of(name) for name, chance in chances.items()) / ALL_HANDS:.1%}"
    )
    for row in reversed(RANKS):
        names = [class_at(row, column) for column in reversed(RANKS)]
        print(" ".join(f"{name if chances[name] >= 0.5 else '.':3}" for name in names).rstrip())


if __name__ == "__main__":
    app()
