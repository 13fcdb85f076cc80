"""Long work for players, with progress, a way to stop it, and a limit for each player."""

import asyncio
import contextlib
import secrets
import time
from collections.abc import AsyncGenerator, Callable
from typing import Any, Protocol, TypeVar, cast

from msgspec import Struct

from feltwork.coach.workers import GameWorkers
from feltwork.errors import LimitError
from feltwork.workers import Workers, tell

_Result = TypeVar("_Result")

_HEARTBEAT_SECONDS = 1.0  # a silent connection would be cut by a proxy
_SECONDS_BETWEEN_REPORTS = 0.1


class Report(Protocol):
    """How work tells of its progress: the share that is done, from 0 to 1, and any answer so far."""

    def __call__(self, share: float, so_far: object = None, /) -> None: ...


class JobStep(Struct, frozen=True, omit_defaults=True):
    progress: float
    so_far: Any = None
    result: Any = None  # in the last step alone


class Jobs:
    """Work is pickled, so it is a module's function, or a `partial` of one, that takes a `Report`."""

    def __init__(self, each: int, in_all: int, seconds: float) -> None:
        self._each, self._seconds = each, seconds
        self._idle: list[Workers] = [GameWorkers(low_priority=True) for _ in range(in_all)]
        self._owners: dict[Workers, str] = {}

    async def steps(
        self, owner: str, work: Callable[[Report], object], seconds: float = 0
    ) -> AsyncGenerator[JobStep, None]:
        """The first step comes at once, or else a `LimitError`. Closing the steps stops the work."""
        seconds = seconds or self._seconds
        process, latest = self._take(owner), JobStep(0.0)
        loop, changed = asyncio.get_running_loop(), asyncio.Event()
        deadline, job = time.monotonic() + seconds, secrets.token_hex(8)

        def hear(news: tuple[str, JobStep]) -> None:
            nonlocal latest
            if news[0] == job:  # the last word of an earlier job may come late, and be another player's
                latest = news[1]
                with contextlib.suppress(RuntimeError):  # the loop has closed
                    loop.call_soon_threadsafe(changed.set)

        process.on_news = hear
        done = asyncio.wrap_future(process.submit(_reporting, work, job))
        done.add_done_callback(lambda _: changed.set())
        try:
            while not done.done():
                if time.monotonic() > deadline:
                    raise LimitError(
                        f"That took more than {seconds:g} seconds, and was stopped. "
                        "Ask for less, or use the command line, which has no limit."
                    )
                yield latest
                heartbeat = loop.call_later(_HEARTBEAT_SECONDS, changed.set)
                await changed.wait()
                heartbeat.cancel()
                changed.clear()
            yield JobStep(1.0, result=done.result())
        finally:
            self._give_back(process, stop=done.cancel())

    async def result(self, owner: str, work: Callable[[Report], _Result]) -> _Result:
        """For a caller that shows no progress. Cancelling it stops the work."""
        return cast(_Result, [step async for step in self.steps(owner, work)][-1].result)

    def close(self) -> None:
        for process in (*self._idle, *self._owners):
            process.shutdown()

    def _take(self, owner: str) -> Workers:
        if list(self._owners.values()).count(owner) >= self._each:
            raise LimitError("You have too much being worked out at once. Stop some, or wait for it.")
        if not self._idle:
            raise LimitError("The server is busy working things out for others. Try again in a moment.")
        process = self._idle.pop()
        self._owners[process] = owner
        return process

    def _give_back(self, process: Workers, stop: bool) -> None:
        del self._owners[process]
        if stop:
            process.shutdown()
            self._idle.insert(0, process)
        else:
            # Only the last one used stays loaded: each holds about 150 MB.
            for other in self._idle:
                other.shutdown()
            self._idle.append(process)


def _reporting(work: Callable[[Report], object], job: str) -> object:
    reported_at = 0.0

    def report(share: float, so_far: object = None) -> None:
        nonlocal reported_at
        if time.monotonic() - reported_at >= _SECONDS_BETWEEN_REPORTS:
            tell((job, JobStep(share, so_far)))
            reported_at = time.monotonic()

    return work(report)
