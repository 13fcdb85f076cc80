"""A tournament of many tables, through real sockets and a store on disk: its waits, and what a move costs."""

import argparse
import asyncio
import contextlib
import gc
import random
import statistics
import tempfile
from pathlib import Path

import psutil

from benchmarks.load.feltwork_tables import NO_LIMITS
from tests.support.entrants import Entrant, enter
from tests.support.quick_server import QuickServer
from tests.support.servers import ProcessServer

SEATS = 9
THINKING = 3  # seconds a move, on average
# Few go all in, so that the field shrinks at a person's pace too; or nobody does, so that it keeps its size.
LIVELY, QUIET = {"check": 40, "call": 20, "fold": 40, "allin": 1}, {"check": 1, "call": 1, "fold": 1}
LEVELS = [{"small_blind": 5 * at, "big_blind": 10 * at, "minutes": 2} for at in range(1, 20)]
FIELDS = (18, 54, 198)
MOVES_A_TURN = 200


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
            entrant.patience = None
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


class TwoTables:
    """They play flat out and the others wait, so that every field has as many moves in each commit."""

    def __init__(self, server: ProcessServer, entrants: list[Entrant]) -> None:
        self._server, self._entrants, self._gate = server, entrants, asyncio.Event()
        self._before = cpu_seconds(server)
        active = [one for one in entrants if one.view["table"]["tournament"]["table"] <= 2]
        for entrant in active:
            entrant.gate, entrant.patience = self._gate, None
        self._playing = [asyncio.create_task(one.play()) for one in active]

    @property
    def moves(self) -> int:
        return sum(len(one.waits) for one in self._entrants)

    @property
    def cost(self) -> float:
        """The server's CPU-seconds for a move, with its share of counting and dealing the hands."""
        return (cpu_seconds(self._server) - self._before) / self.moves

    async def play_up_to(self, moves: int) -> None:
        self._gate.set()
        while self.moves < moves:
            for task in (await asyncio.wait(self._playing, timeout=0.05))[0]:
                task.result()
        self._gate.clear()


async def seated(server: ProcessServer, players: int) -> TwoTables:
    levels = [{"small_blind": 1, "big_blind": 2}]
    link, entrants = await enter(
        server, players, random.Random(1), seats=SEATS, tournament={"levels": levels}, moves=QUIET
    )
    for entrant in entrants:
        await entrant.connect()
        while entrant.table == link:
            await entrant.receive()
        await entrant.connect()
    return TwoTables(server, entrants)


async def by_field(home: Path, moves: int) -> None:
    """The fields take short turns, so that a slow spell of the machine falls on all alike."""
    with contextlib.ExitStack() as exits:
        servers = [exits.enter_context(QuickServer(home / str(players), *NO_LIMITS)) for players in FIELDS]
        fields = [await seated(server, players) for server, players in zip(servers, FIELDS, strict=True)]
        for goal in range(MOVES_A_TURN, moves + 1, MOVES_A_TURN):
            for field in fields:
                await field.play_up_to(goal)
        for players, field in zip(FIELDS, fields, strict=True):
            ratio = field.cost / fields[0].cost
            print(f"{players:>3} players: {field.cost * 1e6:,.0f} µs of CPU a move; ratio {ratio:.2f}")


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
