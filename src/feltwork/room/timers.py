"""Keeps the time for a table's deadlines. Nothing here is stored, so loading a table grants full clocks."""

import asyncio
import time
from collections.abc import Callable

from msgspec import Struct

from feltwork.table import Deadline, Table, deadlines
from feltwork.table.deadlines import deadlines_of_play
from feltwork.table.policies import policy_of


class Pace(Struct, frozen=True):
    """How long, in seconds, the room waits before it acts."""

    bot: float = 0.9
    auto_deal: float = 6.0
    countdown: float = 10.0
    claim: float = 60.0
    retry: float = 2.0
    poll: float = 0.25  # between looks at what other processes have written
    heal: float = 2.0  # the same, where the database also sends notices
    kept_seat: float = 60.0


def _will_resume(table: Table, deadline: Deadline) -> bool:
    """A pause suspends every deadline of play. The level clock also stops for a split or a last rebuy."""
    if deadline.kind == "tick":
        return policy_of(table).is_next_tick(table, deadline.turn)
    return table.paused and deadline.at is None and deadline in deadlines_of_play(table)


class Timers:
    def __init__(self, pace: Pace, on_due: Callable[[Deadline], None]) -> None:
        self._pace, self._on_due = pace, on_due
        self._loop = asyncio.get_running_loop()
        self._timers: dict[Deadline, asyncio.TimerHandle] = {}
        self._paused: dict[Deadline, float] = {}  # the seconds that each had left

    def follow(self, table: Table | None) -> None:
        """Start timers for new deadlines and stop those that have gone. None stops them all."""
        due = deadlines(table) if table else []
        for deadline in self._timers.keys() - due:
            timer = self._timers.pop(deadline)
            if table and _will_resume(table, deadline):
                self._paused[deadline] = timer.when() - self._loop.time()
            timer.cancel()
        for deadline in due:
            if deadline not in self._timers:
                self._start(deadline, self._paused.pop(deadline, self._delay(deadline)))
        for deadline in [*self._paused]:
            if not (table and _will_resume(table, deadline)):
                del self._paused[deadline]

    def retry(self, deadline: Deadline) -> None:
        if deadline in self._timers:
            self._start(deadline, self._pace.retry)

    def seconds_left(self) -> dict[int | None, float]:
        """For each seat on the clock and, under None, until a tournament's start or next tick."""
        left: dict[int | None, float] = {
            one.seat: round(max(0.0, left), 1) for one, left in self._paused.items() if one.kind == "tick"
        }
        for deadline, timer in self._timers.items():
            if deadline.kind in ("clock", "bank", "countdown", "tick", "begin"):
                seconds = round(max(0.0, timer.when() - self._loop.time()), 1)
                left[deadline.seat] = min(seconds, left.get(deadline.seat, seconds))
        return left

    def _start(self, deadline: Deadline, delay: float) -> None:
        self._timers[deadline] = self._loop.call_later(delay, self._on_due, deadline)

    def _delay(self, deadline: Deadline) -> float:
        if deadline.at is not None:
            return deadline.at - time.time()
        if deadline.seconds is not None:
            return deadline.seconds
        pace = self._pace
        waits = {"countdown": pace.countdown, "claim": pace.claim, "deal": pace.auto_deal}
        waits |= {"unwait": pace.kept_seat, "lapse": pace.kept_seat}
        return deadline.share * waits.get(deadline.kind, pace.bot)
