"""A tournament of many tables, through real sockets and a store on disk: its waits, and what a move costs."""

import argparse
import asyncio
import gc
import random
import statistics
import tempfile
from pathlib import Path

import psutil

from benchmarks.load.feltwork_tables import NO_LIMITS
from tests.support.entrants import enter
from tests.support.quick_server import QuickServer
from tests.support.servers import ProcessServer

SEATS = 9
THINKING = 3  # seconds a move, on average
# Few go all in, so that the field shrinks at a person's pace too; or nobody does, so that it keeps its size.
LIVELY, QUIET = {"check": 40, "call": 20, "fold": 40, "allin": 1}, {"check": 1, "call": 1, "fold": 1}
LEVELS = [{"small_blind": 5 * at, "big_blind": 10 * at, "minutes": 2} for at in range(1, 20)]
FIELDS = (18, 54, 198)


def cpu_seconds(server: ProcessServer) -> float:
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


async def paced(home: Path, players: int, seconds: float) -> None:
    with ProcessServer(home, *NO_LIMITS) as server:
        _, entrants = await enter(
            server,
            players,
            random.Random(1),
            seats=SEATS,
            tournament={"levels": LEVELS},
            moves=LIVELY,
            think=THINKING,
        )
        for entrant in entrants:
            await entrant.connect()
        gc.disable()  # the driver's own pauses would be counted as the server's
        used = cpu_seconds(server)
        done, playing = await asyncio.wait(
            [asyncio.create_task(one.play()) for one in entrants], timeout=seconds
        )
        used = cpu_seconds(server) - used
        for task in done:
            task.result()
        for task in playing:
            task.cancel()
    waits = [wait * 1000 for entrant in entrants for wait in entrant.waits]
    cuts, moved = (
        statistics.quantiles(waits, n=100),
        sum(one.tally["moves between tables"] for one in entrants),
    )
    print(
        f"{players} players for {seconds:.0f} s: {len(waits):,} moves, and {moved} between tables. "
        f"p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, longest {max(waits):.0f} ms; "
        f"{used / seconds:.0%} of a core."
    )


async def cost(home: Path, players: int, moves: int) -> float:
    """The server's CPU-seconds for a move, with its share of counting and dealing the hands.

    Two tables play flat out and the others wait, so that every field has as many moves in each commit.
    """
    levels = [{"small_blind": 1, "big_blind": 2}]
    with QuickServer(home, *NO_LIMITS) as server:
        _, entrants = await enter(
            server, players, random.Random(1), seats=SEATS, tournament={"levels": levels}, moves=QUIET
        )
        for entrant in entrants:
            await entrant.connect()
            while "-" not in entrant.table:
                await entrant.receive()
            await entrant.connect()
        active = [one for one in entrants if one.view["table"]["tournament"]["table"] <= 2]
        used, playing = cpu_seconds(server), [asyncio.create_task(one.play()) for one in active]
        while (made := sum(len(one.waits) for one in active)) < moves:
            for task in (await asyncio.wait(playing, timeout=0.1))[0]:
                task.result()
        used = cpu_seconds(server) - used
        for task in playing:
            task.cancel()
    return used / made


async def by_field(home: Path, moves: int) -> None:
    costs = [await cost(home / str(players), players, moves) for players in FIELDS]
    for players, each in zip(FIELDS, costs, strict=True):
        print(f"{players:>3} players: {each * 1e6:,.0f} µs of CPU a move; ratio {each / costs[0]:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tournament")
    parser.add_argument("run", choices=("paced", "cost"))
    parser.add_argument("--players", type=int, default=200, help="in the paced run")
    parser.add_argument("--seconds", type=float, default=300, help="of the paced run")
    parser.add_argument("--moves", type=int, default=5000, help="for each field, in the run for the cost")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        asyncio.run(
            paced(home, given.players, given.seconds) if given.run == "paced" else by_field(home, given.moves)
        )
