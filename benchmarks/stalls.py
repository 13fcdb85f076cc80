"""How long one table's moves wait while a player elsewhere asks for the most that the limits allow."""

import argparse
import asyncio
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

import httpx

from benchmarks.load.feltwork_tables import FeltworkTable
from feltwork.room import Limits
from feltwork.table.rounds import MOST_MOVES
from tests.history.rounds import THEIR_HEADER, THEIR_ROWS
from tests.server.test_fairness import raise_in_turn
from tests.support.guests import Guest, call
from tests.support.servers import ProcessServer

TARGET_MS = 100


def requests(server: ProcessServer, scale: float) -> dict[str, Callable[[], object]]:
    ada = Guest(server, "Ada")
    table = ada.make_table("holdem", stack=10**6)

    def ask(method: str, path: str, body: object = None, **options: object) -> None:
        call(method, server.url + path, body, headers=ada.headers, timeout=900, **options).raise_for_status()

    def longest_hand() -> None:
        with ada.sit(table) as one, Guest(server, "Bo").sit(table) as other:
            raise_in_turn([one, other], int(scale * MOST_MOVES) - 1).do("fold")

    def many_tables() -> None:
        for _ in range(int(scale * Limits().kept_tables) - 1):
            with ada.join(ada.make_table("holdem", seats=10)) as host:
                host.do("sit", *["bot"] * 9, "deal", "close")

    def new_rules() -> None:
        queries = [
            f"decks={decks}&max_split_hands={most}" for decks, most in product(range(1, 5), range(1, 5))
        ]
        with ThreadPoolExecutor(8) as threads:
            list(threads.map(lambda query: ask("GET", f"/api/coach/progress?{query}"), queries))

    rounds = (THEIR_HEADER + THEIR_ROWS * int(scale * Limits().imported_rounds / 3)).encode()
    return {
        "nothing": lambda: asyncio.run(asyncio.sleep(5)),
        "the longest hand": longest_hand,
        "that hand's table, loaded again": lambda: ada.join(table).close(),
        "that hand in the history": lambda: ask("GET", "/api/history/rounds/1"),
        "making the most tables": many_tables,
        "listing them": lambda: ask("GET", "/api/me/tables?closed=true"),
        "the largest import": lambda: ask("POST", "/api/history/import", content=rounds),
        "its totals": lambda: ask("GET", "/api/history/totals"),
        "its export": lambda: ask("GET", "/api/history/export"),
        "its review, which loads the solver": lambda: ask("GET", "/api/coach/review"),
        "its wipe": lambda: ask("DELETE", "/api/history"),
        "drills under 16 sets of rules": new_rules,
        "an equity": lambda: ask("POST", "/api/equity", {"hands": ["QQ+,AK", "random"]}),
    }


async def measure(server: ProcessServer, scale: float) -> None:
    print(f"The longest wait at another table. Target: under {TARGET_MS} ms more than with nothing asked.")
    table = FeltworkTable("draw")
    async with httpx.AsyncClient(base_url=server.url, trust_env=False) as http:
        await table.open(http)
    with ThreadPoolExecutor(1) as thread:
        for name, request in requests(server, scale).items():
            asking, waits = thread.submit(request), []
            while not (asking.done() and waits):
                waits.append(await table.act())
                await asyncio.sleep(0.02)
            asking.result()
            print(f"  {name}: {1000 * max(waits):.0f} ms, over {len(waits):,} moves", flush=True)
    table.abort()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.stalls")
    parser.add_argument("--scale", type=float, default=1, help="this share of each limit")
    # The players set their scenes faster than people may.
    flags = [f"--limit={name}=100000" for name in ("commands", "calls")]
    with tempfile.TemporaryDirectory() as home, ProcessServer(Path(home), *flags) as server:
        asyncio.run(measure(server, parser.parse_args().scale))
