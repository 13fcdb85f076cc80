"""How strong and how quick `expert` is. Arguments: the hands in the shortest match, and the game.

The usual lengths take most of a CPU-hour.
"""

import gc
import sys
import time
from collections import deque

from feltwork.bots.arena import Entrant, scores
from feltwork.bots.entrants import find_entrant
from feltwork.chips import CHIP
from feltwork.games import Chance
from feltwork.games.catalog import find_poker
from feltwork.odds.cores import cores
from feltwork.protocol import View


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
        times.append(1000 * (time.thread_time() - began))
        gc.enable()
        return action

    deque(scores([find_entrant("expert", game)] * 2, 2, 1, game=find_poker(game)))  # loads its tables
    for seats, big_blinds in ((2, 100), (10, 100), (10, 9)):
        entrants = [Entrant("expert", timed), *[find_entrant("easy", game)] * (seats - 1)]
        deque(scores(entrants, 400, 1, None, 10 * big_blinds * CHIP, find_poker(game)))
        print(
            f"A move at {seats} seats with {big_blinds} big blinds, CPU time: "
            f"mean {sum(times) / len(times):.1f} ms, slowest {max(times):.0f} ms (target: under 50)"
        )
        times.clear()


def main(hands: int = 12_000, game: str = "holdem") -> None:
    _time_moves(game)
    print("Target: more than 4 standard errors")
    for rival in ("random", "caller", "raiser", "shover"):
        print(f"  expert against {rival}: {match(game, hands, 'expert', rival)}", flush=True)
    # A smaller lead takes more hands to show.
    print(f"  expert against solid: {match(game, 20 * hands, 'expert', 'solid')}", flush=True)
    print(f"  expert among five solid: {match(game, 24 * hands, 'expert', *['solid'] * 5)}", flush=True)
    print(f"  solid against easy: {match(game, hands, 'solid', 'easy')}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]), *sys.argv[2:])
