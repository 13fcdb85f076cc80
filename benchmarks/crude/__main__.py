"""Races the crude players against `expert`, and measures the best on fresh deals.

The budget is in the expert's moves, so that a seed repeats.
"""

import argparse
import time
from itertools import count
from typing import NamedTuple

import numpy as np

from benchmarks.crude.cards import Floats
from benchmarks.crude.family import Crude, family
from benchmarks.crude.playing import Table
from feltwork.bots.players import Player, poker_players
from feltwork.games.catalog import find_poker

_HEATS = ((0.25, 200), (0.2, 16), (0.15, 1))  # each one's part of the budget, and how many go through
_FINAL = 0.4


class Score(NamedTuple):
    player: Crude
    won: float  # big blinds, or else antes, in 100 hands
    standard_error: float
    deals: int


def search(game: str, seats: int, expert: Player, budget: int, seed: int) -> Score:
    """The final's deals had no part in choosing the player, so its standard error is honest."""
    variant, numbers = find_poker(game).variant, count()

    def played(players: list[Crude], part: float) -> list[Floats]:
        """By deal: what each won, what each staked, and the luck."""
        results, asked, rows = [], 0, np.array(players, float)
        while asked < part * budget or len(results) % seats:
            results.append(Table(game, seats, expert, next(numbers), seed).play(rows))
            asked += results[-1].asked
        return [np.array(figures) for figures in zip(*results, strict=True)][:3]

    players, heats = family(len(variant.streets), variant.rules.limit), []
    for part, through in _HEATS:
        heats.append(played(players, part))
        won, staked, luck = [np.concatenate(figures) for figures in zip(*heats, strict=True)]
        means, errors = without_luck(won, luck)
        # The wildest would go through by luck alone, so each is taken to have lost one more stake.
        best = np.argsort(errors + staked.mean(axis=0) / len(won) - means, kind="stable")[:through]
        players, heats = [players[row] for row in best], [[won[:, best], staked[:, best], luck]]
    won, _, luck = played(players, _FINAL)
    (mean,), (error,) = without_luck(won, luck)
    return Score(players[0], 100 * mean, 100 * error, len(won))


def without_luck(won: Floats, luck: Floats) -> tuple[Floats, Floats]:
    """Each player's mean and its standard error, less what the deals' luck explains (control variates)."""
    if len(won) < 4 * luck.shape[1]:
        luck = luck[:, :0]  # too few deals to tell what it explains
    known = np.column_stack([np.ones(len(won)), luck])
    solving = np.linalg.pinv(known)
    fitted = solving @ won
    # Each deal's miss is taken as if it had been left out of the fit, since big pots are few.
    misses = (won - known @ fitted) / (1 - (known * solving.T).sum(axis=1, keepdims=True))
    return fitted[0], np.sqrt(solving[0] ** 2 @ misses**2)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crude", description=__doc__)
    parser.add_argument("game", choices=("holdem", "omaha", "draw"))
    parser.add_argument("--seats", type=int, choices=range(2, 7), default=2)
    parser.add_argument("--moves", type=int, default=30_000, help="the budget (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--against", choices=("easy", "solid", "expert"), default="expert")
    asked = parser.parse_args()
    variant, expert = find_poker(asked.game).variant, poker_players(asked.game)[asked.against]
    player, won, error, deals = search(asked.game, asked.seats, expert, asked.moves, asked.seed)
    print(f"The best crude player {player.described([street.name for street in variant.streets])}.")
    print(
        f"It wins {won:+.0f} ± {error:.0f} {'big blinds' if variant.rules.big_blind else 'antes'} per 100 on "
        f"{deals:,} fresh deals (target: under 2 standard errors), in {time.process_time():.0f} CPU-seconds."
    )


if __name__ == "__main__":
    main()
