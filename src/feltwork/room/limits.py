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


class Allowance:
    """A token bucket: `rate` a second, of which up to `burst` may be saved up."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._at = burst, time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        left = min(self._burst, self._left + (now - self._at) * self._rate)
        if left >= 1:
            self._left, self._at = left - 1, now
        return left >= 1

    @property
    def is_full(self) -> bool:
        return self._left + (time.monotonic() - self._at) * self._rate >= self._burst


class Allowances:
    """An allowance for each of many keys, and the refusal for one that is spent."""

    def __init__(self, rate: float, burst: float, refusal: str) -> None:
        self._rate, self._burst, self._refusal = rate, burst, refusal
        self._by_key: dict[str, Allowance] = {}
        self._sweep_at = 1024

    def spend(self, key: str) -> None:
        if key not in self._by_key:
            if len(self._by_key) >= self._sweep_at:
                # A full allowance is the same as none.
                self._by_key = {key: one for key, one in self._by_key.items() if not one.is_full}
                self._sweep_at = 2 * len(self._by_key) + 1024
            self._by_key[key] = Allowance(self._rate, self._burst)
        if not self._by_key[key].take():
            raise LimitError(self._refusal, "too_fast")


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
