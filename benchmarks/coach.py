"""How a table fares while the coach compiles from an empty cache."""

import asyncio
import os
import random
import statistics
import tempfile
import time

from feltwork.client import Client, TableConnection, connect


async def move(table: TableConnection, whim: random.Random) -> float:
    """Makes any move, and returns the seconds that it took."""
    option = whim.choice([option for option in table.view.options if option.verb != "skip"])
    started = time.perf_counter()
    await table.do(f"bet {option.min}" if option.takes_amount else option.verb)
    return time.perf_counter() - started


def spread(seconds: list[float]) -> str:
    return f"median {1000 * statistics.median(seconds):.1f} ms, slowest {1000 * max(seconds):.0f} ms"


async def measure(client: Client) -> None:
    whim = random.Random(1)
    async with client.join((await client.me()).own_table) as table:
        quiet = [await move(table, whim) for _ in range(1000)]
        while table.view.phase != "play":
            await move(table, whim)
        asked, hint, busy = time.perf_counter(), asyncio.create_task(table.do("hint")), []
        await asyncio.sleep(0)
        while not hint.done():
            busy.append(await move(table, whim))
            await asyncio.sleep(0.001)
        await hint
        print(f"The first hint, with nothing compiled: {time.perf_counter() - asked:.1f} s")
        print(f"Moves before it: {spread(quiet)}")
        print(f"Moves while it waited: {spread(busy)} (target: under 100 ms)")


async def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["NUMBA_CACHE_DIR"] = cache
        async with connect(db=":memory:") as client:
            await measure(client)


if __name__ == "__main__":
    asyncio.run(main())
