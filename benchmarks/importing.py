"""Reading PokerStars text, beside PokerKit's reader, and the memory that an import takes.

With `--upload HANDS`: how long a table waits while so many are sent to its server.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
import tracemalloc
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

import httpx
from pokerkit import HandHistory

from benchmarks.load.feltwork_tables import FeltworkTable
from feltwork.client import connect
from feltwork.client.importing import import_paths
from feltwork.history import History
from feltwork.history.offer import read_offer
from feltwork.history.sources import files_at
from feltwork.protocol.history import ImportStep
from feltwork.store import MEMORY, Store
from tests.support.pokerstars_sessions import session
from tests.support.servers import ProcessServer

TIMED_HANDS = 1000


def hands(count: int) -> Iterator[str]:
    """A thousand different hands, again and again under new numbers."""
    for number, text in enumerate(islice(cycle(session(min(count, 1000))), count), 1):
        yield text.replace("#0:", f"#{number}:", 1)


def write_hands(path: Path, count: int) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(hands(count))
    return path


def cpu_seconds(read: Callable[[], int]) -> float:
    started = time.process_time()
    assert read() == TIMED_HANDS, "A hand was left out."
    return time.process_time() - started


def compare(folder: Path) -> None:
    """Both replay each hand. Ours also checks its chips, and packs it for the store."""
    path = write_hands(folder / "timed.txt", TIMED_HANDS)
    with closing(Store(MEMORY)) as store:
        order = History(store, store.players.local().id).order(files_at([path]), "", folder)

    def by_pokerkit() -> int:
        with warnings.catch_warnings(action="ignore"):
            return sum(1 for _ in HandHistory.from_pokerstars(path.read_text(encoding="utf-8")))

    ours = min(cpu_seconds(lambda: read_offer(order, lambda share: None).count) for _ in range(2))
    theirs = min(cpu_seconds(by_pokerkit) for _ in range(2))
    print(
        f"Hands a CPU-second: {TIMED_HANDS / ours:,.0f}, and PokerKit {TIMED_HANDS / theirs:,.0f}. "
        f"That is {theirs / ours:.1f} times as fast (target: 3)",
        flush=True,
    )


def peak_kilobytes(folder: Path, count: int) -> int:
    files = files_at([write_hands(folder / f"{count}.txt", count)])
    with closing(Store(str(folder / f"{count}.db"))) as store:
        tracemalloc.start()
        assert History(store, store.players.local().id).import_files(files).added == count
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return peak // 1024


async def upload(server: ProcessServer, path: Path) -> None:
    """The table is timed again once the import is over."""
    table, steps = FeltworkTable("draw"), list[ImportStep]()
    async with httpx.AsyncClient(base_url=server.url, trust_env=False) as http:
        await table.open(http)

    async def wait() -> float:
        await asyncio.sleep(0.1)
        return 1000 * await table.act()

    async with connect(server.url) as client:
        started, during = time.monotonic(), []
        importing = asyncio.create_task(import_paths(client, [path], "", steps.append))
        while not importing.done():
            during.append(await wait())
        print(
            f"{importing.result().text} It took {time.monotonic() - started:.0f} s, in {len(steps):,} steps."
        )
    for when, waits in (("Meanwhile", during), ("Afterwards", [await wait() for _ in during[:300]])):
        median, *_, slow = statistics.quantiles(waits, n=100, method="inclusive")[49:]
        print(f"{when}, {len(waits):,} moves: median {median:.0f} ms, p99 {slow:.0f}, worst {max(waits):.0f}")
    table.abort()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.importing")
    parser.add_argument("sizes", type=int, nargs="*", default=[2000, 10_000])
    parser.add_argument("--upload", type=int, metavar="HANDS")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if given.upload:
            with ProcessServer(folder, f"--limit=imported_rounds={given.upload}") as server:
                asyncio.run(upload(server, write_hands(folder / "hands.txt", given.upload)))
            return
        compare(folder)
        peaks = [f"{peak_kilobytes(folder, size):,} KB for {size:,} hands" for size in given.sizes]
        print(f"An import's peak heap: {', '.join(peaks)} (target: constant)")


if __name__ == "__main__":
    main()
