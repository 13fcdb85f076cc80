"""Hands a computer player's move at poker to the workers that suit it."""

from concurrent.futures import Future

from feltwork.bots import choose
from feltwork.coach.solving_pool import SOLVING
from feltwork.coach.workers import POKER
from feltwork.games import Chance
from feltwork.games.hand_history import hand_of
from feltwork.odds.poker.advice.translation import is_heads_up
from feltwork.protocol import View


def choose_in_worker(view: View, level: str, chance: Chance) -> Future[str]:
    if level != "expert" or view.game != "holdem":
        return POKER.submit(choose, view, level, chance)
    if not SOLVING.warm_up().done() and is_heads_up(hand_of(view).replay()):
        return POKER.submit(choose, view, "solid", chance)  # nobody waits for the compiler
    return SOLVING.submit(choose, view, level, chance)
