"""Keeps the time for a table's duties. Nothing here is stored, so loading a table grants full clocks."""

import asyncio
from collections.abc import Callable

from msgspec import Struct

from feltwork.table import Duty, Table, duties
from feltwork.table.duties import duties_of_play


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


class Timers:
    def __init__(self, pace: Pace, on_due: Callable[[Duty], None]) -> None:
        self._pace, self._on_due = pace, on_due
        self._loop = asyncio.get_running_loop()
        self._timers: dict[Duty, asyncio.TimerHandle] = {}
        self._paused: dict[Duty, float] = {}  # the seconds that each had left

    def follow(self, table: Table | None) -> None:
        """Start timers for new duties and stop those that have gone. None stops them all."""
        due = duties(table) if table else []
        for duty in self._timers.keys() - due:
            timer = self._timers.pop(duty)
            timer.cancel()
            if table and table.paused and duty in duties_of_play(table):
                self._paused[duty] = timer.when() - self._loop.time()
        for duty in due:
            if table and duty not in self._timers:
                self._start(duty, self._paused.get(duty, self._delay(duty)))
        if not (table and table.paused):
            self._paused.clear()

    def retry(self, duty: Duty) -> None:
        if duty in self._timers:
            self._start(duty, self._pace.retry)

    def seconds_left(self) -> dict[int | None, float]:
        """For each seat on the clock and, under None, until a tournament's next tick."""
        left: dict[int | None, float] = {
            duty.seat: seconds for duty, seconds in self._paused.items() if duty.kind == "tick"
        }
        for duty, timer in self._timers.items():
            if duty.kind in ("clock", "bank", "countdown", "tick"):
                seconds = round(max(0.0, timer.when() - self._loop.time()), 1)
                left[duty.seat] = min(seconds, left.get(duty.seat, seconds))
        return left

    def _start(self, duty: Duty, delay: float) -> None:
        self._timers[duty] = self._loop.call_later(delay, self._on_due, duty)

    def _delay(self, duty: Duty) -> float:
        if duty.seconds is not None:
            return duty.seconds
        pace = self._pace
        waits = {"countdown": pace.countdown, "claim": pace.claim, "deal": pace.auto_deal}
        waits |= {"unwait": pace.kept_seat, "lapse": pace.kept_seat}
        return duty.share * waits.get(duty.kind, pace.bot)
