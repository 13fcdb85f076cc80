"""The kinds of spot in which a player loses most against the coach."""

from feltwork.coach.poker.grading import VERSION
from feltwork.history import History
from feltwork.history.statistics.summing import Sample
from feltwork.odds.poker.advice import ADVISED_GAMES
from feltwork.protocol.statistics import HandFilter, Leak, Leaks
from feltwork.store.rounds import RoundRow

LEAST_DECISIONS, LEAST_MISTAKES = 20, 3  # with fewer, a slip would pass for a habit
_ROUNDS_NAMED = 30
_ROUNDS_AHEAD = 20


def leaks_in(history: History, given: HandFilter, *, reviewing: bool = False) -> Leaks:
    sample = Sample(history, given)
    sums = sample.sums_of(ADVISED_GAMES)
    leaks = [
        Leak(
            *one,
            too_few=one.decisions < LEAST_DECISIONS or one.mistakes < LEAST_MISTAKES,
            rounds=tuple(sums.costliest(VERSION, one.spot, _ROUNDS_NAMED)),
        )
        for one in sums.spots(VERSION)
        if one.mistakes
    ]
    leaks.sort(key=lambda leak: (leak.too_few, -leak.big_blinds))
    return Leaks(sample.scope, tuple(leaks), *sums.progress(VERSION), reviewing)


def next_to_review(history: History, given: HandFilter) -> list[RoundRow]:
    """The biggest pots first."""
    numbers = Sample(history, given).sums_of(ADVISED_GAMES).ungraded(VERSION, _ROUNDS_AHEAD)
    return history.rows(numbers)
