"""How quick and how strong `expert` is. Arguments: the hands in a match (0 for none), and the game."""

import gc
import sys
import time
from collections import deque
from statistics import fmean

from feltwork.bots.arena import Entrant, scores
from feltwork.bots.entrants import find_entrant
from feltwork.chips import CHIP, Chips
from feltwork.games import Chance, RandomChance
from feltwork.games.catalog import find_poker
from feltwork.games.narration import seat_names
from feltwork.odds.cores import cores
from feltwork.odds.poker.solver.solving import load_kernels
from feltwork.protocol import View

_TIMED_HANDS = 60


def match(
    game: str, hands: int, *players: str, big_blinds: int = 100, seed: int = 1, workers: int = 0
) -> str:
    entrants = [find_entrant(name, game) for name in players]
    running = scores(
        entrants, hands, seed, None, 10 * big_blinds * CHIP, find_poker(game), workers or cores()
    )
    played, won, error = deque(running, maxlen=1)[0]
    return (
        f"{won:+.1f} ± {error:.1f} big blinds per 100 ({won / error:+.1f} standard errors, {played:,} hands)"
    )


def _time_moves(game: str) -> None:
    times, expert = [], find_entrant("expert", game).play

    def timed(view: View, chance: Chance) -> str:
        gc.disable()  # a full collection is the whole process's pause, wherever it falls
        began = time.thread_time()
        action = expert(view, chance)
        times.append(time.thread_time() - began)
        gc.enable()
        return action

    load_kernels(1)
    for seats, big_blinds, rival in ((2, 100, "solid"), (6, 100, "easy"), (10, 12, "solid")):
        entrants = [Entrant("expert", timed), *[find_entrant(rival, game)] * (seats - 1)]
        # One hand of each deal, since the others would find the same spots solved.
        for seed in range(_TIMED_HANDS):
            _play_once(
                game, entrants[seed % seats :] + entrants[: seed % seats], 10 * big_blinds * CHIP, seed
            )
        print(
            f"A move among {seats - 1} {rival} with {big_blinds} big blinds, in CPU-seconds: mean "
            f"{fmean(times):.3f} (target 0.25), slowest of {len(times)} {max(times):.2f} (target 2)"
        )
        times.clear()


def _play_once(name: str, entrants: list[Entrant], stack: Chips, seed: int) -> None:
    game, chance, names = find_poker(name), RandomChance(seed), seat_names(len(entrants))
    round = game.start(game.variant.rules, [stack] * len(entrants), chance)
    while (seat := round.actor) is not None:
        round = game.apply(round, seat, entrants[seat].play(game.view(round, seat, names), chance), chance)


def main(hands: int = 1000, game: str = "holdem") -> None:
    _time_moves(game)
    for rival in ("random", "caller", "raiser", "shover", "solid") if hands else ():
        print(f"expert against {rival}: {match(game, hands, 'expert', rival)}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]), *sys.argv[2:])
