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
_MOVES_IN_A_ROUND = 7


class Table(Protocol):
    async def open(self, http: httpx.AsyncClient) -> None: ...
    async def act(self) -> float: ...
    def abort(self) -> None: ...


@dataclass
class Measure:
    waits: list[float]
    seconds: float
    cpu_seconds: float
    megabytes: float

    @property
    def per_cpu_second(self) -> float:
        return len(self.waits) / self.cpu_seconds

    def __str__(self) -> str:
        cuts = statistics.quantiles(self.waits, n=100)
        return (
            f"{len(self.waits) / self.seconds:,.0f} actions/s, "
            f"{self.per_cpu_second:,.0f} per server CPU-second "
            f"({1e6 / self.per_cpu_second:.0f} µs each), p50 {cuts[49] * 1000:.1f} ms, "
            f"p99 {cuts[98] * 1000:.1f} ms, peak {self.megabytes:.0f} MB"
        )


def drive(tables: Sequence[Table], pid: int, port: int, seconds: float, interval: float = 0) -> Measure:
    """Each table moves once every `interval` seconds; with 0, as fast as it is answered."""
    tune_process()
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        return runner.run(_drive(tables, psutil.Process(pid), port, seconds, interval))


async def _drive(
    tables: Sequence[Table], server: psutil.Process, port: int, seconds: float, interval: float
) -> Measure:
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http:
        for start in range(0, len(tables), _OPENING_AT_ONCE):
            await asyncio.gather(*(table.open(http) for table in tables[start : start + _OPENING_AT_ONCE]))
    whim = random.Random(1)
    for table in tables:  # or every table would be at its showdown in the same second
        for _ in range(whim.randrange(_MOVES_IN_A_ROUND)):
            await table.act()
    gc.freeze()  # the driver's own pauses would be counted as the server's
    waits: list[float] = []
    began, cpu_before, peak = time.perf_counter(), sum(server.cpu_times()[:2]), 0

    async def play(table: Table) -> None:
        due = began + whim.uniform(0, interval)
        while max(due, time.perf_counter()) < began + seconds:
            if (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            waits.append(await table.act())
            due += interval

    playing = asyncio.gather(*map(play, tables))
    while not playing.done():
        peak = max(peak, server.memory_info().rss)
        await asyncio.wait([playing], timeout=1)
    playing.result()
    measure = Measure(
        waits, time.perf_counter() - began, sum(server.cpu_times()[:2]) - cpu_before, peak / 1e6
    )
    for table in tables:
        table.abort()
    return measure
