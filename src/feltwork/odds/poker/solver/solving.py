"""Solves a spot to a target, and tells how far it has come. NumPy and Numba load once the spot is read."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from feltwork.errors import LimitError
from feltwork.odds.batches import check_range, checked_workers
from feltwork.odds.poker.solver.lines import parse_line
from feltwork.odds.poker.solver.spot import about, read_spot, read_target
from feltwork.odds.poker.solver.tree import SpotTree
from feltwork.protocol.solver import Node, Progress, Solution, Spot

TARGET = 0.5
ITERATIONS = 10_000
_FIRST_MEASURE = 10
_MEGABYTE = 10**6


class Solver:
    """One spot, and the strategies found for it so far. It serves one thread at a time."""

    def __init__(self, spot: Spot, *, workers: int | None = None, megabytes: float | None = None) -> None:
        """Raises `InputError`, also if the spot needs more than `megabytes`, or than is free."""
        started = time.thread_time()
        problem, workers = read_spot(spot), checked_workers(workers)
        tree = SpotTree(problem)
        self._seconds = time.thread_time() - started
        from feltwork.odds.poker.solver.engine import SpotEngine

        self._percent: float | None = None  # the exploitability, if it is measured
        with self._timed():
            self._engine = SpotEngine(problem, tree, workers)
        self.lines, self.megabytes = tree.lines, self._engine.bytes / _MEGABYTE
        _check_memory(self.megabytes, megabytes)

    def run(
        self,
        target: float = TARGET,
        *,
        iterations: int = ITERATIONS,
        progress: Callable[[Progress], object] | None = None,
    ) -> Solution:
        """Go on until the exploitability is `target` percent of the pot, or to so many iterations.

        `progress` is called after each iteration, and stops the work by returning `True`. After a stop of any
        kind, Ctrl+C included, the strategies are kept: ask for the `solution`, or `run` again.
        """
        check_range("number of iterations", iterations, 1, 100_000)
        engine, target = self._engine, read_target(target)
        load_kernels(engine.setup.street)
        due = expected = engine.iterations or _FIRST_MEASURE
        percent = None
        with self._timed():
            while engine.iterations < iterations:
                if engine.iterations >= due:
                    if (percent := self._measured()) <= target:
                        break
                    due, expected = _plan(engine.iterations, percent / target)
                self._percent = None
                engine.iterate()
                done = engine.iterations / min(expected, iterations) if percent else 0
                if progress and progress(Progress(engine.iterations, percent, done)) is True:
                    break
        return self.solution(target)

    def solution(self, target: float = TARGET) -> Solution:
        engine = self._engine
        load_kernels(engine.setup.street)
        with self._timed():
            percent, ev, equity, pot = self._measured(), engine.value(0), engine.equity(), engine.payoffs.pot
        return Solution(
            ev=ev * pot,
            equity=equity,
            exploitability=percent / 100 * pot,
            percent=percent,
            reached=percent <= target,
            iterations=engine.iterations,
            lines=self.lines,
            megabytes=self.megabytes,
            cpu_seconds=self._seconds + engine.passes.helpers_seconds,
        )

    def at(self, line: str = "") -> Node:
        """The place after a line such as `check, bet 70, call, Qs`."""
        from feltwork.odds.poker.solver.nodes import node_at

        with about("line"):
            return node_at(self._engine, parse_line(line))

    def check_line(self, line: str) -> None:
        """Refuses what `at` would, without the wait for a solution."""
        with about("line"):
            self._engine.tree.walk(parse_line(line))

    def _measured(self) -> float:
        if self._percent is None:
            self._percent = 100 * self._engine.exploitability()
        return self._percent

    @contextmanager
    def _timed(self) -> Iterator[None]:
        started = time.thread_time()
        try:
            yield
        finally:
            self._seconds += time.thread_time() - started


def solve(
    board: str,
    oop: str,
    ip: str,
    pot: int,
    stack: int,
    *,
    target: float = TARGET,
    workers: int | None = None,
    **more: Any,
) -> Solution:
    """The figures of one spot. `more` are the other fields of a `Spot`. To walk its tree, use a `Solver`."""
    return Solver(Spot(board, oop, ip, pot, stack, **more), workers=workers).run(target)


@cache
def load_kernels(street: int = 0) -> None:
    """Compiles the kernels for a spot of this street, or loads them, while no clock is running."""
    from feltwork.odds.poker.solver.engine import SpotEngine

    problem = read_spot(Spot("2s3s4s5s6s"[: 6 + 2 * street], "AA", "KK", 1, 0))
    SpotEngine(problem, SpotTree(problem)).equity()


def _plan(done: int, excess: float) -> tuple[int, int]:
    """When to measure next, and when the target is likely to be met. A measure costs most of an iteration.

    Exploitability falls about as the iterations to the power of 1.5, and seldom faster than their square.
    """
    due = min(2 * done, max(round(done * excess**0.5), done + 2 + done // 40))
    return due, max(due, round(done * excess ** (1 / 1.5)))


def _check_memory(needed: float, allowed: float | None) -> None:
    import psutil

    free = psutil.virtual_memory().available / _MEGABYTE
    if needed > min(free, allowed or free):
        room = (
            f"{allowed:,.0f} MB are allowed"
            if allowed and allowed < free
            else f"this computer has {free:,.0f} free"
        )
        raise LimitError(
            f"This spot needs {needed:,.0f} MB of memory, and {room}. "
            "Give fewer sizes, larger raises or narrower ranges, or start on a later street."
        )
