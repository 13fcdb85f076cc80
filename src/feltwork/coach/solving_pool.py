"""The processes that solve hold'em for the tables. They are apart, so that no quick move waits for them."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import cached_property
from typing import Any, TypeVar

from feltwork.coach.workers import GameWorkers
from feltwork.odds.cores import cores
from feltwork.odds.poker.advice import load_kernels

_Result = TypeVar("_Result")
_MOST = 8  # each takes about 300 MB


class SolvingPool(Executor):
    """Work goes to the first that is free. So one table keeps to one process, which remembers how its hand
    has been solved so far, and a second process starts only when two tables think at once.
    """

    def __init__(self, count: int) -> None:
        self._given = {GameWorkers(): set[Future[Any]]() for _ in range(count)}

    def submit(self, work: Callable[..., _Result], /, *arguments: Any, **named: Any) -> Future[_Result]:
        worker = min(self._given, key=lambda one: len(self._given[one]))
        answer = worker.submit(work, *arguments, **named)
        self._given[worker].add(answer)
        answer.add_done_callback(self._given[worker].discard)
        return answer

    @cached_property
    def warmed(self) -> Future[None]:
        """Asking for it starts to load the solver. The first time on a computer, that compiles it."""
        return self.submit(load_kernels)


SOLVING = SolvingPool(min(max(2, cores()), _MOST))
