"""The coach at a blackjack table. Nothing here blocks: answers come as futures."""

from concurrent.futures import Future
from functools import lru_cache

from feltwork.coach.blackjack import count_grading, hints
from feltwork.coach.blackjack.grading import chart_for
from feltwork.coach.blackjack.spots import MOVE_OF, rules_of_play, spot_in
from feltwork.coach.workers import BLACKJACK, COUNTING
from feltwork.games.blackjack import Rules
from feltwork.protocol import Hint, Remark, View
from feltwork.strategy.blackjack.charts import Chart
from feltwork.strategy.blackjack.practice import Practised


def hint(view: View, seen: str | None) -> Future[Hint]:
    spot_in(view)  # a bet has no hint: refuse it at once
    return BLACKJACK.submit(hints.hint, view, seen)


def remark(before: View, after: View, seen: str) -> Future[Remark | None] | None:
    if hints.move_between(before, after):
        return BLACKJACK.submit(hints.remark, before, after, seen)
    return None


def counters_hint(view: View, seen: str, practised: Practised) -> Future[Hint]:
    spot_in(view)
    return COUNTING.submit(count_grading.hint, view, seen, practised)


def counters_remark(view: View, seen: str, practised: Practised, known: int) -> Future[Remark | None] | None:
    """None unless the viewer bet or moved after the first `known` events."""
    if any(event.seat == view.you and event.kind in ("bet", *MOVE_OF) for event in view.events[known:]):
        return COUNTING.submit(count_grading.remark, view, seen, practised, known)
    return None


def chart_if_ready(view: View) -> Chart | None:
    """The chart of a blackjack table. The first call starts the work on it."""
    coming = _coming_chart(rules_of_play(view.rules))
    if coming.done() and coming.exception():
        _coming_chart.cache_clear()  # its worker has died, so ask again next time
        return None
    return coming.result() if coming.done() else None


@lru_cache(maxsize=128)
def _coming_chart(rules: Rules) -> Future[Chart]:
    return BLACKJACK.submit(chart_for, rules)
