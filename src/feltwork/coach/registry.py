"""Hands a hint or a remark to the coach of its game."""

from concurrent.futures import Future

from feltwork.coach.blackjack import at_table as blackjack
from feltwork.coach.poker import hints as poker
from feltwork.coach.solving_pool import SOLVING
from feltwork.coach.workers import POKER
from feltwork.errors import IllegalMoveError, InputError
from feltwork.games.catalog import is_poker
from feltwork.games.hand_history import hand_of
from feltwork.odds.poker.advice.translation import is_heads_up
from feltwork.protocol import Hint, Remark, View


def hint(view: View, seen: str | None = None) -> Future[Hint]:
    """`seen` is the viewer's `Game.recall`, if the hint is to count cards. A refusal is raised at once."""
    if not (view.mine and view.mine.to_act and view.options):
        raise IllegalMoveError("There is no move to give a hint on. Ask when it is your turn.")
    if view.game == "blackjack":
        return blackjack.hint(view, seen)
    if not is_poker(view.game):
        raise InputError("The coach has no hints for this game.", "coach_off")
    # Every hand has a fresh deck, so the cards seen in earlier ones tell nothing.
    if view.game != "holdem":
        return POKER.submit(poker.hint, view)
    if is_heads_up(hand_of(view).replay()):
        return SOLVING.submit_when_warm(poker.hint, view)
    coming = SOLVING.submit(poker.hint, view)
    coming.add_done_callback(lambda _: SOLVING.warm_up())  # for the hints after the flop
    return coming


def remark(before: View, after: View, seen: str) -> Future[Remark | None] | None:
    """None if the viewer made no move between these views that can be graded."""
    return blackjack.remark(before, after, seen) if before.game == "blackjack" else None
