"""How much one player, address or table may ask of a room. Each is set well above what people do."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from feltwork.errors import LimitError


class Limits(Struct, frozen=True, kw_only=True):
    commands: int = 100  # a second, for each player, after a burst of five seconds' worth
    calls: int = 50  # that change something, a second, for each address; likewise
    reads: int = 200  # calls that change nothing and new sockets, likewise
    new_players: int = 200  # an hour, for each address, and all at once if need be
    sockets: int = 30  # open at once, for each player, or for each address's nameless watchers
    viewers: int = 100  # sockets at one table, besides those of its seated players
    tables: int = 50  # open shared tables with a move within `keep_days`, for each host
    kept_tables: int = 300  # the same, open or closed, past which a player can make no more
    clubs: int = 20  # that one player runs, past which they can start no more
    imported_rounds: int = 200_000  # for each player
    jobs: int = 2  # long sums at once, such as a simulation, for each player
    all_jobs: int = 6  # and for all players together; each is a process
    job_seconds: int = 300
    # This computer's own player is outside the solver's limits, but for the last.
    solvers: int = 4  # players with a tree in memory; each is a process
    solver_megabytes: int = 500  # for one tree
    all_solver_megabytes: int = 1000
    solver_seconds: int = 600  # of solving in an hour, for each player
    all_solver_seconds: int = 3600
    solver_idle_seconds: int = 900  # before a tree is let go
    keep_days: int = 30  # before an idle table or player expires, if it was never used


class Allowances:
    """A token bucket for each of many keys: `rate` a second, of which up to `burst` may be saved up."""

    def __init__(self, rate: float, burst: float, refusal: str) -> None:
        self._interval, self._most_ahead, self._refusal = 1 / rate, (burst - 1) / rate, refusal
        self._full_at: dict[str, float] = {}  # the time at which each will be full again
        self._sweep_at = 1024

    def spend(self, key: str) -> None:
        now = time.monotonic()
        full_at = max(now, self._full_at.get(key, now))
        if full_at - now > self._most_ahead + self._interval / 1000:  # the margin is for rounding
            raise LimitError(self._refusal, "too_fast")
        if len(self._full_at) >= self._sweep_at:
            self._full_at = {one: at for one, at in self._full_at.items() if at > now}
            self._sweep_at = 2 * len(self._full_at) + 1024
        self._full_at[key] = full_at + self._interval


class Places:
    """Counts what each key holds open, up to a most."""

    def __init__(self, most: int, refusal: str) -> None:
        self._most, self._refusal = most, refusal
        self._held: Counter[str] = Counter()

    @contextmanager
    def held_by(self, key: str) -> Iterator[None]:
        if self._held[key] >= self._most:
            raise LimitError(self._refusal)
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]
