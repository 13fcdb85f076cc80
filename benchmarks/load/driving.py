"""Drives many tables for a while, and measures the server that holds them."""

import asyncio
import gc
import random
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import httpx
import psutil

from feltwork.server.tuning import new_event_loop, tune_process

_OPENING_AT_ONCE = 8
_MOVES_IN_A_ROUND = 22
_TURN_SECONDS = 3


class Table(Protocol):
    async def open(self, http: httpx.AsyncClient) -> None: ...
    async def act(self) -> float: ...
    def abort(self) -> None: ...


@dataclass
class Measure:
    waits: list[float]
    seconds: float
    cpu_seconds: float
    megabytes: list[float]  # each second

    @property
    def per_cpu_second(self) -> float:
        return len(self.waits) / self.cpu_seconds

    def __str__(self) -> str:
        cuts = statistics.quantiles(self.waits, n=100)
        return (
            f"{len(self.waits) / self.seconds:,.0f} actions/s, "
            f"{self.per_cpu_second:,.0f} per server CPU-second "
            f"({1e6 / self.per_cpu_second:.0f} µs each), p50 {cuts[49] * 1000:.1f} ms, "
            f"p99 {cuts[98] * 1000:.1f} ms, longest {max(self.waits) * 1000:.0f} ms, "
            f"{self.cpu_seconds / self.seconds:.0%} of a core, "
            f"{self.megabytes[len(self.megabytes) // 2]:.0f} MB halfway, {self.megabytes[-1]:.0f} at last"
        )


@dataclass
class Room:
    """A running server, and the tables to open on it."""

    tables: Sequence[Table]
    pid: int
    port: int


def drive(rooms: Sequence[Room], seconds: float, interval: float = 0) -> list[Measure]:
    """Each table moves once every `interval` seconds; with 0, as fast as it is answered.

    Several rooms take short turns, so that a slow spell of the machine falls on all alike.
    """
    tune_process()
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        return runner.run(_drive(rooms, seconds, interval))


async def _drive(rooms: Sequence[Room], seconds: float, interval: float) -> list[Measure]:
    whim = random.Random(1)
    for room in rooms:
        await _open(room, whim)
    gc.disable()  # the driver's own pauses would be counted as the server's
    measures = [Measure([], 0, -_cpu_seconds(room), []) for room in rooms]
    turns = max(1, round(seconds / _TURN_SECONDS)) if len(rooms) > 1 else 1
    for _ in range(turns):
        for room, measure in zip(rooms, measures, strict=True):
            await _play(room, measure, seconds / turns, interval, whim)
    for room, measure in zip(rooms, measures, strict=True):
        measure.cpu_seconds += _cpu_seconds(room)  # with whatever it put off until another's turn
        for table in room.tables:
            table.abort()
    return measures


async def _open(room: Room, whim: random.Random) -> None:
    url, tables = f"http://127.0.0.1:{room.port}", room.tables
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as http:
        for start in range(0, len(tables), _OPENING_AT_ONCE):
            await asyncio.gather(*(table.open(http) for table in tables[start : start + _OPENING_AT_ONCE]))

    async def begin(table: Table, moves: int) -> None:
        for _ in range(moves):
            await table.act()

    # Or every table would be at its showdown in the same second.
    await asyncio.gather(*(begin(table, whim.randrange(_MOVES_IN_A_ROUND)) for table in tables))


async def _play(room: Room, measure: Measure, seconds: float, interval: float, whim: random.Random) -> None:
    began, server = time.perf_counter(), psutil.Process(room.pid)

    async def play(table: Table) -> None:
        due = began + whim.uniform(0, interval)
        while max(due, time.perf_counter()) < began + seconds:
            if (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            measure.waits.append(await table.act())
            due += interval

    playing = asyncio.gather(*map(play, room.tables))
    while not playing.done():
        measure.megabytes.append(server.memory_info().rss / 1e6)
        await asyncio.wait([playing], timeout=1)
    playing.result()
    measure.seconds += time.perf_counter() - began


def _cpu_seconds(room: Room) -> float:
    return sum(psutil.Process(room.pid).cpu_times()[:2])
