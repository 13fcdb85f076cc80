"""Threads for the coach's sums, so that no table waits for them, nor for the compiler."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

from feltwork.odds.warming import warm_up

_Result = TypeVar("_Result")

_warming, _warm = threading.Lock(), threading.Event()


class Worker:
    """Runs jobs in order, in a thread that starts with the first.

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
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)


class Solver(Worker):
    """A worker whose jobs call the compiled kernels."""

    def submit(self, job: Callable[[], _Result]) -> Future[_Result]:
        def when_warm() -> _Result:
            wait_for_kernels()
            return job()

        return super().submit(when_warm)


def wait_for_kernels() -> None:
    with _warming:
        if not _warm.is_set():
            warm_up()
            _warm.set()


# Apart, so that a review or a chart keeps no hint waiting, and a poker hint never loads the compiler.
SOLVER, REVIEWER, PLAIN = Solver(), Solver(), Worker()
COUNTER = Solver()  # for what needs indices, which take seconds
