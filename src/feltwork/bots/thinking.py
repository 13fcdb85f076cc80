"""Hands a computer player's move at poker to the workers that suit it."""

from concurrent.futures import Future

from feltwork.bots import choose
from feltwork.coach.solving_pool import SOLVING
from feltwork.coach.workers import POKER
from feltwork.games import Chance
from feltwork.games.hand_history import hand_of
from feltwork.odds.poker.advice.duel import is_duel
from feltwork.protocol import View


def choose_in_worker(view: View, level: str, chance: Chance) -> Future[str]:
    if level == "expert" and view.game == "holdem":
        ready = SOLVING.warmed.done()  # asked before the flop too, so that it loads meanwhile
        if is_duel(hand_of(view).replay()):
            if ready:
                return SOLVING.submit(choose, view, level, chance)
            level = "solid"  # nobody waits for the compiler, which runs once on a computer
    return POKER.submit(choose, view, level, chance)
