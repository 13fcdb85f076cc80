import argparse
import contextlib
import sqlite3
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.load.driving import Measure, Room, drive
from benchmarks.load.feltwork_tables import NO_LIMITS, FeltworkTable
from benchmarks.load.peer_tables import PEER, PeerTable, peer_server
from tests.support.servers import ProcessServer

SECONDS_BETWEEN_A_TABLES_MOVES = 1.5  # two players, each acting every three seconds
FLAT_OUT_TABLES = 1000


@contextlib.contextmanager
def feltwork_room(home: Path, games: list[str], *flags: str) -> Iterator[Room]:
    with ProcessServer(home, *NO_LIMITS, *flags) as server:
        yield Room([FeltworkTable(game) for game in games], server.process.pid, server.port)


def paced(home: Path, players: int, seconds: float) -> Measure:
    with feltwork_room(home, ["draw", "blackjack"] * (players // 4)) as room:
        return drive([room], seconds, SECONDS_BETWEEN_A_TABLES_MOVES)[0]


def fill_history(home: Path, rounds: int) -> None:
    """Repeat the rounds that are stored until there are this many."""
    with contextlib.closing(sqlite3.connect(home / "feltwork.db")) as store, store:
        columns = [row[1] for row in store.execute("PRAGMA table_info(rounds)")]
        shifted = ", ".join("number + :shift" if column == "number" else column for column in columns)
        while (stored := store.execute("SELECT count(*) FROM rounds").fetchone()[0]) < rounds:
            shift = store.execute("SELECT max(number) FROM rounds").fetchone()[0]
            copy = f"INSERT INTO rounds SELECT {shifted} FROM rounds LIMIT :missing"
            store.execute(copy, {"shift": shift, "missing": rounds - stored})


def evening(home: Path, seconds: float) -> None:
    print("Durable commits, both games. Targets: p99 under 50 ms, under 600 MB, a flat cost.")
    print(f"    500 players, empty store:      {paced(home / 'few', 500, seconds)}", flush=True)
    print(f"  4,000 players, empty store:      {paced(home / 'most', 4000, seconds)}", flush=True)
    print(f"  5,000 players, empty store:      {paced(home / 'many', 5000, seconds)}", flush=True)
    fill_history(home / "many", 1_000_000)
    print(f"  5,000 players, a million rounds: {paced(home / 'many', 5000, seconds)}")


def flat_out(home: Path, seconds: float) -> None:
    print(
        f"Flat out at {FLAT_OUT_TABLES:,} tables of five-card draw. Target: a ratio of 1 or more, in memory."
    )
    games = ["draw"] * FLAT_OUT_TABLES
    with (
        peer_server(home) as (pid, port),
        feltwork_room(home, games, "--db", ":memory:") as in_memory,
        feltwork_room(home, games) as durable,
    ):
        # The peer is seated last: it hangs up on players who idle while the others sit down.
        *ours, peer = drive([in_memory, durable, Room([PeerTable() for _ in games], pid, port)], seconds)
    print(f"  {PEER}: {peer}")
    for name, measure in zip(("in memory", "durable"), ours, strict=True):
        print(f"  Feltwork, {name}: {measure}; ratio {measure.per_cpu_second / peer.per_cpu_second:.2f}")


if __name__ == "__main__":
    runs = {"evening": evening, "flat-out": flat_out}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    parser.add_argument("run", choices=runs)
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        runs[arguments.run](Path(folder), arguments.seconds)
