"""Keeps the time for a table's deadlines. Nothing here is stored, so loading a table grants full clocks."""

import asyncio
import math
import time
from collections.abc import Callable
from operator import itemgetter
from typing import Any

from msgspec import Struct

from feltwork.games.game import Told
from feltwork.table import Deadline, Table, deadlines
from feltwork.table.deadlines import deadlines_of_play, share_as_shown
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
    """One alarm serves them all. A move only puts the next deadline off, so it seldom has to be set anew."""

    def __init__(self, pace: Pace, on_due: Callable[[Deadline], None]) -> None:
        self._pace, self._on_due = pace, on_due
        self._loop = asyncio.get_running_loop()
        self._times: dict[Deadline, float] = {}  # when each falls due, by the loop's clock
        self._paused: dict[Deadline, float] = {}  # the seconds that each had left
        self._fired: set[Deadline] = set()
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = math.inf

    def __contains__(self, deadline: Deadline) -> bool:
        return deadline in self._times

    def follow(self, table: Table, told: Told[Any] | None) -> None:
        """Start the time for new deadlines, and forget those that have gone. `told` is as for `tell`."""
        now, gone, self._times = self._loop.time(), self._times, {}
        for deadline in deadlines(table):
            if (at := gone.pop(deadline, None)) is None:
                left = self._paused.pop(deadline, None)
                at = now + (self._delay(table, deadline, told) if left is None else left)
                self._wake_by(at)
            self._times[deadline] = at
        if self._fired:
            self._fired.intersection_update(self._times)
        if self._paused or table.paused or table.tournament:
            stopped = self._paused | {deadline: at - now for deadline, at in gone.items()}
            self._paused = {one: seconds for one, seconds in stopped.items() if _will_resume(table, one)}

    def stop(self) -> None:
        self._times, self._paused, self._fired = {}, {}, set()
        self._stop_alarm()

    def retry(self, deadline: Deadline) -> None:
        if deadline in self._times:
            self._times[deadline] = at = self._loop.time() + self._pace.retry
            self._fired.discard(deadline)
            self._wake_by(at)

    def seconds_left(self) -> dict[int | None, float]:
        """For each seat on the clock and, under None, until a tournament's start or next tick."""
        left: dict[int | None, float] = {}
        for deadline, seconds in self._paused.items():
            if deadline.kind == "tick":
                left[deadline.seat] = round(max(0.0, seconds), 1)
        for deadline, at in self._times.items():
            if deadline.kind in ("clock", "bank", "countdown", "tick", "begin"):
                seconds = round(max(0.0, at - self._loop.time()) * 10) / 10
                left[deadline.seat] = min(seconds, left.get(deadline.seat, seconds))
        return left

    def _wake_by(self, at: float) -> None:
        if at < self._alarm_at:
            self._stop_alarm()
            self._alarm, self._alarm_at = self._loop.call_at(at, self._ring), at

    def _stop_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, math.inf

    def _ring(self) -> None:
        now = max(self._alarm_at, self._loop.time())  # a coarse clock may ring a little early
        self._stop_alarm()
        for deadline, at in sorted(self._times.items(), key=itemgetter(1)):
            if at > now:
                self._wake_by(at)
                break
            if deadline not in self._fired:
                self._fired.add(deadline)
                self._on_due(deadline)

    def _delay(self, table: Table, deadline: Deadline, told: Told[Any] | None) -> float:
        if deadline.at is not None:
            return deadline.at - time.time()
        if deadline.seconds is not None:
            return deadline.seconds
        pace = self._pace
        waits = {"countdown": pace.countdown, "claim": pace.claim, "deal": pace.auto_deal}
        waits |= {"unwait": pace.kept_seat, "lapse": pace.kept_seat}
        return share_as_shown(table, deadline, told) * waits.get(deadline.kind, pace.bot)
