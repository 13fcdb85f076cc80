"""How a table fares while other players keep the lab busy, on a real server over loopback."""

import asyncio
import random
import statistics
import tempfile
from pathlib import Path

from benchmarks.coach import move
from feltwork.client import TableConnection, connect
from feltwork.games.blackjack import PRESETS
from tests.support.guests import Guest
from tests.support.servers import ProcessServer

PLAYERS_IN_THE_LAB, TURNS = 2, 3
_PAUSE = 0.02  # between moves, which keeps them within the server's limit


def study(guest: Guest, preset: str) -> None:
    for work in ("indices", "bets", "rules"):
        answer = guest.call("POST", f"/api/lab/{work}", {"rules": {"preset": preset, "min_bet": 10}})
        assert '"result"' in answer.text.splitlines()[-1], answer.text


async def moves_during(table: TableConnection, work: "asyncio.Future[object]") -> list[float]:
    whim, seconds = random.Random(1), []
    while not work.done():
        seconds.append(await move(table, whim))
        await asyncio.sleep(_PAUSE)
    await work
    return seconds


async def measure(server: ProcessServer) -> None:
    guests = [Guest(server, f"Student {number}") for number in range(PLAYERS_IN_THE_LAB)]
    presets = iter([name for name, rules in PRESETS.items() if rules.insurance])
    quiet, busy = [], []
    async with connect(server.url) as client, client.join((await client.me()).own_table) as table:
        for _ in range(TURNS):
            quiet += await moves_during(table, asyncio.ensure_future(asyncio.sleep(10)))
            studies = [asyncio.to_thread(study, guest, next(presets)) for guest in guests]
            busy += await moves_during(table, asyncio.gather(*studies))
    for name, seconds in (("idle", quiet), ("busy on every core", busy)):
        median, p99 = (1000 * statistics.quantiles(seconds, n=100)[at] for at in (49, 98))
        print(
            f"{len(seconds):,} moves with the lab {name}: median {median:.1f} ms, p99 {p99:.0f} ms, "
            f"slowest {1000 * max(seconds):.0f} ms"
        )
    print("Target: under 100 ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, ProcessServer(Path(folder)) as running:
        asyncio.run(measure(running))
