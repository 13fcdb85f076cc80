"""The processes that solve hold'em for the tables. They are apart, so that no quick move waits for them."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from typing import Any, TypeVar

from feltwork.coach.workers import GameWorkers
from feltwork.odds.cores import cores
from feltwork.odds.poker.solver.solving import load_kernels

_Result = TypeVar("_Result")
_load_kernels = partial(load_kernels, street=1)  # at the table, a flop is solved with a turn's kernels
_MOST = 8  # each takes about 300 MB


class SolvingPool(Executor):
    """Work goes to the first that is free. So one table keeps to one process, which remembers how its hand
    has been solved so far, and a second process starts only when two tables think at once.
    """

    def __init__(self, count: int) -> None:
        self._latest: dict[GameWorkers, list[Future[Any]]] = {GameWorkers(): [] for _ in range(count)}
        self._warming: Future[None] | None = None

    def submit(self, work: Callable[..., _Result], /, *arguments: Any, **named: Any) -> Future[_Result]:
        return self._give(self._freest(), partial(work, *arguments, **named))

    def submit_when_warm(self, work: Callable[..., _Result], /, *arguments: Any) -> Future[_Result]:
        """It waits behind the compiler. In another process it would compile too, and leave none free."""
        warming = self.warm_up()
        compiling = (worker for worker in self._latest if warming in self._busy(worker))
        return self._give(next(compiling, None) or self._freest(), partial(work, *arguments))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for worker in self._latest:
            worker.shutdown()

    def warm_up(self) -> Future[None]:
        """Starts to load the solver, once. The first time on a computer, that compiles it."""
        self._warming = self._warming or self.submit(_load_kernels)
        return self._warming

    def _give(self, worker: GameWorkers, work: Callable[[], _Result]) -> Future[_Result]:
        answer = worker.submit(work)
        self._latest[worker] = [*self._busy(worker), answer]
        return answer

    def _freest(self) -> GameWorkers:
        """Never the one that compiles, while there is another."""
        return min(self._latest, key=lambda one: (self._warming in self._busy(one), len(self._busy(one))))

    def _busy(self, worker: GameWorkers) -> list[Future[Any]]:
        return [answer for answer in self._latest[worker] if not answer.done()]


SOLVING = SolvingPool(min(max(2, cores()), _MOST))
