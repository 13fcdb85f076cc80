"""The counting and solving that `feltwork history` does, all of it in this process."""

from contextlib import suppress

from feltwork.cli.printing import print_document, print_json, progress_bar
from feltwork.coach.poker.kept_grades import count_some, keep, kept_grades, solve_round, with_grades_kept
from feltwork.coach.poker.leaks import leaks_in, next_to_review
from feltwork.coach.poker.review import graded_round, overview, with_grades
from feltwork.coach.poker.sessions import read_session
from feltwork.errors import quoted
from feltwork.games.narration import listed
from feltwork.history import History
from feltwork.history.statistics.filters import read_filter
from feltwork.history.statistics.summing import opponents_in, statistics_of
from feltwork.protocol.coach import SessionReview
from feltwork.protocol.statistics import HandFilter, Leaks, Opponents, Statistics
from feltwork.reports.statistics.leaks import leaks_document
from feltwork.reports.statistics.numbers import opponents_document, statistics_document


def print_statistics(
    history: History, given: HandFilter, page: int | None, to_review: int | None, as_json: bool
) -> None:
    """With a `page` of the opponents, and with a number of hands `to_review` of the leaks."""
    read_filter(given)  # a mistyped one is refused before any long work
    _count_all(history)
    found: Statistics | Opponents | Leaks
    if to_review is not None:
        _review_biggest(history, given, to_review)
        document = leaks_document(found := leaks_in(history, given), given)
    elif page is not None:
        document = opponents_document(found := opponents_in(history, given, page), given)
    else:
        document = statistics_document(found := statistics_of(history, given), given)
    if as_json:
        print_json(found)
        return
    print_document(document)
    if others := [
        quoted(unit) for unit, hands in found.scope.units.items() if hands and unit != found.scope.unit
    ]:
        print(f"\nYou also played for {listed(others)}: see each with --unit.")
    if isinstance(found, Leaks) and found.reviewed < found.hands:
        print("\nTo review the next 100 hands: feltwork history stats --review 100")


def _count_all(history: History) -> None:
    waiting, _ = history.counts.lacking()
    with progress_bar() as show:
        while rows := history.counts.waiting():
            show(1 - history.counts.lacking()[0] / (waiting or 1), "Counting your hands")
            keep(history, rows, count_some(rows))


def review_session(history: History) -> SessionReview:
    sessions, rows = read_session(history, None)
    solved = (
        row if kept_grades(row) is not None else with_grades_kept(history, row, solve_round(row))
        for row in rows
    )
    return with_grades(overview(sessions, rows), list(map(graded_round, solved)), len(rows))


def _review_biggest(history: History, given: HandFilter, most: int) -> None:
    """Ctrl+C ends it with what is solved so far."""
    found, done = leaks_in(history, given), 0
    most = min(most, found.hands - found.reviewed)
    with progress_bar() as show, suppress(KeyboardInterrupt):
        while rows := next_to_review(history, given)[: most - done]:
            for row in rows:
                show(done / most, "Reviewing the biggest pots")
                keep(history, [row], [solve_round(row)])
                done += 1
