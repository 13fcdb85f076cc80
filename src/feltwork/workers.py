"""Worker processes, for whatever would hold the GIL: computer players, hints and long jobs."""

import contextlib
import gc
import logging
import os
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from functools import partial
from multiprocessing import Pipe
from typing import Any, TypeVar

from feltwork.errors import FeltworkError

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",  # each core has a worker already
    "LOKY_MAX_MEMORY_LEAK_SIZE": "1e15",  # or a worker that keeps a solved tree would be replaced
}
# Starting and ending a process take time, which no event loop should wait for. One thread needs no lock.
_LAUNCHER = ThreadPoolExecutor(1, "feltwork-launcher")
_running: set["Workers"] = set()
_to_parent: Any = None  # in a worker


class WorkerEndedError(FeltworkError):
    """The process was stopped, or died, before it answered."""


class Workers(Executor):
    """Processes that start at first need, and again after they have ended. None outlives this one.

    Work and its answer are pickled. What it passes to `tell` is given to `on_news`, in another thread.
    """

    def __init__(self, count: int = 1, *, low_priority: bool = False, may_print: bool = False) -> None:
        self._count, self._manner = count, (low_priority, may_print)
        self._pool: Any = None
        self.on_news: Callable[[Any], object] = lambda news: None

    def submit(self, work: Callable[..., _Result], /, *arguments: Any, **named: Any) -> Future[_Result]:
        answer: Future[_Result] = Future()
        handing = _LAUNCHER.submit(self._hand_over, partial(work, *arguments, **named), answer)
        handing.add_done_callback(lambda _: handing.cancelled() and answer.cancel())  # Python is exiting
        return answer

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Ends the processes in the midst of their work, and never waits."""
        with contextlib.suppress(RuntimeError):  # Python is exiting, which ends them too
            _LAUNCHER.submit(self._kill)

    def _hand_over(self, work: Callable[[], Any], answer: Future[Any]) -> None:
        if not answer.set_running_or_notify_cancel():
            return
        try:
            try:
                coming = self._pool.submit(_guarded, work) if self._pool else self._start(work)
            except BrokenExecutor:
                self._kill()
                coming = self._start(work)
            coming.add_done_callback(partial(_pass_on, answer))
        except Exception as error:
            self._kill()
            answer.set_exception(_as_told(error))

    def _start(self, work: Callable[[], Any]) -> Any:
        # Unlike Python's own pool, it can kill a worker, and does not run the user's script again in each.
        from loky import ProcessPoolExecutor

        ours, self._theirs = Pipe()
        threading.Thread(target=self._listen, args=(ours,), daemon=True).start()
        with _launching():
            self._pool = ProcessPoolExecutor(
                self._count, initializer=_set_up, initargs=(self._theirs, *self._manner), env=_ENVIRONMENT
            )
            _running.add(self)
            coming = self._pool.submit(_guarded, work)
        # The pool would wait for its work by this same hook, which runs before `atexit`, the latest first.
        threading._register_atexit(_kill_all)  # type: ignore[attr-defined]
        return coming

    def _listen(self, pipe: Any) -> None:
        with pipe, contextlib.suppress(EOFError, OSError):
            while True:
                news = pipe.recv()
                self.on_news(news)

    def _kill(self) -> None:
        if pool := self._pool:
            self._pool = None
            _running.discard(self)
            pool.shutdown(wait=False, kill_workers=True)
            self._theirs.close()


def tell(news: object) -> None:
    """For work in a pool of one, to say how it is getting on."""
    _to_parent.send(news)


def in_order(
    work: Callable[[_Task], _Result],
    tasks: Iterable[_Task],
    workers: int,
    make_pool: Callable[[int], Executor] = lambda count: ThreadPoolExecutor(count, "batch"),
) -> Generator[_Result, None, None]:
    """As `map`. Only a few tasks are under way at once, so memory does not grow and stopping is quick."""
    if workers == 1:
        yield from map(work, tasks)
        return
    pool, under_way = make_pool(workers), deque[Future[_Result]]()
    try:
        for task in tasks:
            under_way.append(pool.submit(work, task))
            if len(under_way) > 2 * workers:
                yield under_way.popleft().result()
        yield from (future.result() for future in under_way)
    finally:
        pool.shutdown(cancel_futures=True)


@contextlib.contextmanager
def _launching() -> Iterator[None]:
    """Files in the current folder must not stand in for modules. Textual's `stderr` is no real file."""
    was_safe = os.environ.get("PYTHONSAFEPATH")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        with contextlib.redirect_stderr(sys.__stderr__):
            yield
    finally:
        if not was_safe:
            del os.environ["PYTHONSAFEPATH"]


def _kill_all() -> None:
    _LAUNCHER.shutdown(cancel_futures=True)
    for workers in [*_running]:
        workers._kill()


class _Fault(dict[str, str]):
    """A bug's kind and place, without its message, which could quote a hidden card."""

    @classmethod
    def of(cls, error: BaseException) -> "_Fault":
        frames = traceback.extract_tb(error.__traceback__)
        return cls(error=type(error).__name__, at=">".join(f"{one.name}:{one.lineno}" for one in frames))


def _as_told(failure: BaseException | _Fault) -> FeltworkError:
    if isinstance(failure, FeltworkError):
        return failure
    if isinstance(failure, RuntimeError):  # the pool is broken or shut down, or Python is exiting
        return WorkerEndedError("The work ended before it was done. Try again.")
    fault = failure if isinstance(failure, _Fault) else _Fault.of(failure)
    logging.getLogger(__name__).error("work failed", extra={"fields": fault})
    return FeltworkError("That could not be worked out. The server's log has the cause.")


def _pass_on(answer: Future[Any], done: Future[Any]) -> None:
    outcome = done.exception() or done.result()
    if isinstance(outcome, BaseException | _Fault):
        answer.set_exception(_as_told(outcome))
    else:
        answer.set_result(outcome)


def _guarded(work: Callable[[], object]) -> object:
    try:
        return work()
    except FeltworkError as refusal:
        return refusal
    except Exception as error:
        return _Fault.of(error)


def _set_up(pipe: Any, low_priority: bool, may_print: bool) -> None:
    import psutil

    global _to_parent
    _to_parent = pipe
    gc.set_threshold(50_000)  # or a tenth of its start goes to searching new modules for garbage
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if may_print:
        sys.stdout = sys.stderr  # the parent's output is its answer
    else:
        for stream in (1, 2):  # a terminal face owns the screen
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    if low_priority:
        # It counts only within the parent's session: Linux would give a new one a fair share of a core.
        with contextlib.suppress(psutil.AccessDenied):  # it is lower already
            psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))


def _end_with_parent() -> None:
    with contextlib.suppress(EOFError, OSError):
        _to_parent.recv()  # nothing is ever sent
    os._exit(1)
