"""Chooses between counting and sampling, runs the batches, and puts the answer together."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from feltwork.errors import InputError
from feltwork.games.catalog import find_poker
from feltwork.games.narration import counted
from feltwork.odds.batches import check_range, checked_seed, checked_workers, run_batches
from feltwork.odds.poker.equity.question import Question, read_question
from feltwork.protocol.equity import Equity, EquityRequest

if TYPE_CHECKING:
    from feltwork.odds.poker.equity.plan import Plan

_MAX_DEALS = 10**12
_FEWEST_FOR_AN_ERROR = 100
_WITH_KERNELS = ("holdem", "omaha")
_Progress = Callable[[float, Equity | None], object]


def equity(
    hands: Sequence[str],
    board: str | Sequence[str] = "",
    dead: str | Sequence[str] = "",
    *,
    game: str = "holdem",
    deals: int | None = None,
    exact: bool = False,
    seed: int | None = None,
    workers: int | None = None,
    progress: _Progress | None = None,
) -> Equity:
    """Each hand's share of the pot. A hand is cards (`AsKs`), a range (`QQ+,AK`) or `random`.

    In stud it is those of a player's cards that are known.

    It is exact where that is quick, and else sampled: `deals` asks for sampling, and `exact` for counting.
    `progress` is given the share of the work that is done and, when sampling, the answer so far; to stop,
    raise an exception in it. Raises `InputError`.
    """
    started = time.thread_time()
    question = read_question(hands, board, dead, game)
    check_method(deals, exact)
    workers, seed = checked_workers(workers), checked_seed(seed)
    seconds = time.thread_time() - started
    # The kernels load only now that all is checked, and while no clock is running.
    if deals is None:
        exact_plan = _counting(question.game)
        started = time.thread_time()
        plan = exact_plan(question, exact)
        seconds += time.thread_time() - started
        if plan:
            return _run(question, plan, seconds, None, workers, progress)
        if exact:
            raise InputError("These hands make too many deals to count. Narrow them, or let them be sampled.")
    sampled_plan = _sampling(question.game)
    started = time.thread_time()
    plan = sampled_plan(question, deals, seed)
    return _run(question, plan, seconds + time.thread_time() - started, seed, workers, progress)


def answer_request(request: EquityRequest, progress: _Progress) -> Equity:
    """A server's job, which keeps to one thread."""
    return equity(**asdict(request), workers=1, progress=progress)


def check_method(deals: int | None, exact: bool) -> None:
    if deals is not None:
        check_range("number of deals", deals, 1, _MAX_DEALS)
        if exact:
            raise InputError("An answer cannot be both exact and from so many deals. Ask for one of the two.")


@cache
def _counting(game: str) -> Callable[[Question, bool], "Plan | None"]:
    if game not in _WITH_KERNELS:
        from feltwork.odds.poker.equity import any_game

        return any_game.exact_plan
    from feltwork.odds.poker.equity.exact import exact_plan

    if plan := exact_plan(question := _example(game), True):
        _run(question, plan, 0, None, 1, None)
    return exact_plan


@cache
def _sampling(game: str) -> Callable[[Question, int | None, int], "Plan"]:
    if game not in _WITH_KERNELS:
        from feltwork.odds.poker.equity import any_game

        return any_game.sampled_plan
    from feltwork.odds.poker.equity.sampled import sampled_plan

    _run(question := _example(game), sampled_plan(question, 1, 0), 0, 0, 1, None)
    return sampled_plan


def _example(game: str) -> Question:
    """Answering it compiles a kernel or loads it, and builds the game's tables."""
    size = 2 * find_poker(game).variant.cards
    return read_question(["2s3s4s5s"[:size], "2h3h4h5h"[:size]], "7c8c9cTcJc", game=game)


def _run(
    question: Question,
    plan: "Plan",
    seconds: float,
    seed: int | None,
    workers: int,
    progress: _Progress | None,
) -> Equity:
    def answer(deals: int) -> Equity:
        figures = plan.figures(wins)
        error = max(figures.standard_errors)
        return Equity(
            **figures._asdict(),
            exact=seed is None,
            standard_error=error,
            cpu_seconds=seconds,
            combinations=question.sizes,
            deals=deals,
            text=_how(deals, None if seed is None else error),
            deals_per_cpu_second=None if seed is None else deals / seconds,
            seed=seed,
        )

    wins: Any = 0
    seconds += 1e-9  # a clock may tick less often than a short sum lasts
    with closing(run_batches(plan.batches, min(workers, plan.size))) as results:
        for done, (tally, took) in enumerate(results, 1):
            wins, seconds = wins + tally, seconds + took
            if progress:
                progress(done / plan.size, None if seed is None else answer(plan.deals * done // plan.size))
    return answer(plan.deals)


def _how(deals: int, error: float | None) -> str:
    if error is None:
        return f"Exact, over {counted(deals, 'possible deal')}."
    sample = f"An estimate from {counted(deals, 'random deal')}"
    if deals < _FEWEST_FOR_AN_ERROR:
        return f"{sample}, which is too few to trust."
    return f"{sample}. The standard error is {100 * error:.{2 if error > 1e-3 else 4}f} percentage points."
