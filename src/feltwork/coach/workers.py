"""Where the coach does its sums, so that no table waits for them, nor for the compiler."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from feltwork.games.catalog import BUILT_IN, GAMES
from feltwork.odds.warming import warm_up
from feltwork.workers import Workers

_Result = TypeVar("_Result")

_warming, _warm = threading.Lock(), threading.Event()


class GameWorkers(Workers):
    """They also know the games that a program has added, which a new process would not."""

    def submit(self, work: Callable[..., _Result], /, *arguments: Any, **named: Any) -> Future[_Result]:
        added = {name: game for name, game in GAMES.items() if name not in BUILT_IN}
        return super().submit(_knowing, added, partial(work, *arguments, **named))


def _knowing(games: dict[str, Any], work: Callable[[], _Result]) -> _Result:
    GAMES.update(games)
    return work()


class CoachThread:
    """Runs blackjack's jobs in order, once the kernels are ready. They read the store as they go.

    Python waits at exit for the threads of a `ThreadPoolExecutor`, and so would wait for the compiler.
    """

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="feltwork-coach", daemon=True)
        self._starting = threading.Lock()

    def submit(self, job: Callable[[], _Result]) -> Future[_Result]:
        with self._starting:
            if not self._thread.is_alive():
                self._thread.start()
        future: Future[_Result] = Future()
        self._jobs.put((future, job))
        return future

    def _run(self) -> None:
        while True:
            future, job = self._jobs.get()
            if future.set_running_or_notify_cancel():
                try:
                    wait_for_kernels()
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)


def wait_for_kernels() -> None:
    with _warming:
        if not _warm.is_set():
            warm_up()
            _warm.set()


# At a table. They are apart, so that poker never waits for the compiler, nor a hint for a counter's indices.
POKER, BLACKJACK, COUNTING = GameWorkers(2), Workers(), Workers()
# Away from it, likewise. Poker's reviews and drills solve, so they have a process.
STUDY = GameWorkers()  # someone waits for it, so a busy computer must not starve it
BACKGROUND = GameWorkers(low_priority=True)  # for reviews that nobody waits for
REVIEWER, COUNTER = CoachThread(), CoachThread()
