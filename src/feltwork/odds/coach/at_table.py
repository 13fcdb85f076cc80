"""The coach at a table of any game. Nothing here blocks: answers come as futures."""

from concurrent.futures import Future
from functools import lru_cache

from feltwork.errors import IllegalMoveError
from feltwork.games.blackjack import BLACKJACK, Rules
from feltwork.odds import draw
from feltwork.odds.charts import Chart
from feltwork.odds.coach import hints
from feltwork.odds.coach.grading import chart_for
from feltwork.odds.coach.spots import rules_of_play, spot_in
from feltwork.odds.coach.workers import PLAIN, SOLVER
from feltwork.protocol import Hint, Remark, View


def hint(view: View, seen: str | None = None) -> Future[Hint]:
    """`seen` is the viewer's `Game.recall`, if the hint is to count cards. A refusal is raised at once."""
    if not (view.mine and view.mine.to_act and view.options):
        raise IllegalMoveError("There is no move to give a hint on. Ask when it is your turn.")
    if not _is_blackjack(view):
        return PLAIN.submit(lambda: draw.hint(view))
    spot_in(view)  # a bet has no hint
    return SOLVER.submit(lambda: hints.hint(view, seen))


def remark(before: View, after: View, seen: str) -> Future[Remark | None] | None:
    """None if the viewer made no move between these views that can be graded."""
    if _is_blackjack(before) and hints.move_between(before, after):
        return SOLVER.submit(lambda: hints.remark(before, after, seen))
    return None


def chart_if_ready(view: View) -> Chart | None:
    """The chart of a blackjack table. The first call starts the work on it."""
    coming = _coming_chart(rules_of_play(view.rules))
    return coming.result() if coming.done() and not coming.exception() else None


@lru_cache(maxsize=128)
def _coming_chart(rules: Rules) -> Future[Chart]:
    return SOLVER.submit(lambda: chart_for(rules))


def _is_blackjack(view: View) -> bool:
    return view.game == BLACKJACK.info.name
