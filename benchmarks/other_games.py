"""`solid` heads-up against simple players at each of the other poker games, or at those named."""

import sys
import time
from collections import deque
from statistics import fmean

from feltwork.bots.arena import Entrant, scores
from feltwork.bots.players import Player, poker_players
from feltwork.games import Chance
from feltwork.games.catalog import find_poker
from feltwork.games.poker.variants import MORE_GAMES
from feltwork.protocol import View

HANDS = {"caller": 300, "random": 600}


def _timed(player: Player, seconds: list[float]) -> Player:
    def play(view: View, chance: Chance) -> str:
        began = time.process_time()
        action = player(view, chance)
        seconds.append(time.process_time() - began)
        return action

    return play


def _measure(name: str) -> None:
    game, players, seconds = find_poker(name), poker_players(name), list[float]()
    unit = "big blinds in 100 hands" if game.variant.rules.big_blind else "antes a hand"
    print(f"{game.info.title}, in {unit}")
    for rival, hands in HANDS.items():
        entrants = [Entrant("solid", _timed(players["solid"], seconds)), Entrant(rival, players[rival])]
        (score,) = deque(scores(entrants, hands, seed=1, game=game), maxlen=1)
        assert score.standard_error
        errors = score.won / score.standard_error
        print(f"  against {rival}: {score.won:+.1f}, or {errors:.1f} standard errors (target: over 2)")
    print(f"  {1000 * fmean(seconds):.1f} ms of CPU a move")


if __name__ == "__main__":
    for name in sys.argv[1:] or [variant.name for variant in MORE_GAMES]:
        _measure(name)
