"""The pages of statistics, opponents and leaks over 200,000 hands, beside the history's totals."""

import random
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.importing import write_hands
from feltwork.coach.poker.decisions import decisions
from feltwork.coach.poker.grading import Graded
from feltwork.coach.poker.kept_grades import count_round, keep
from feltwork.coach.poker.leaks import leaks_in
from feltwork.coach.poker.spots import kind_of_spot
from feltwork.history import History
from feltwork.history.played_round import read_hand
from feltwork.history.sources import files_at
from feltwork.history.statistics.summing import opponents_in, statistics_of
from feltwork.protocol import encode
from feltwork.protocol.statistics import HandFilter
from feltwork.reports.statistics.leaks import leaks_document
from feltwork.reports.statistics.numbers import opponents_document, statistics_document
from feltwork.store import Store
from feltwork.store.schema import poker_decisions, poker_seats, poker_stakes, rounds

PLAYED = 500
STAKES = 4
FILTERS = {
    "all hands": HandFilter(),
    "stakes": HandFilter(game="holdem", stakes="1/2"),
    "seat": HandFilter(seat="button"),
    "dates": HandFilter(since="2020-01-02", until="2030-01-01"),
    "starting hands": HandFilter(hand="90%"),
    "all four": HandFilter(stakes="no limit", seat="bb", since="2020-01-02", hand="22+,A2s+,KTo+"),
}
PAGES = {
    "numbers": lambda history, given: statistics_document(statistics_of(history, given), given),
    "opponents": lambda history, given: opponents_document(opponents_in(history, given), given),
    "leaks": lambda history, given: leaks_document(leaks_in(history, given), given),
}


def play(history: History, folder: Path) -> None:
    """Every hand counts as reviewed. The losses are made up, since only their summing is timed."""
    history.import_files(files_at([write_hands(folder / "hands.txt", PLAYED)]))
    luck = random.Random(1)
    for row in history.rows(range(1, PLAYED + 1)):
        grades = [
            Graded(len(one.hand.moves), kind_of_spot(one.view), one.move, max(luck.gauss(-1, 2), 0))
            for one in decisions(read_hand(row)[0].hand)
        ]
        keep(history, [row], [count_round(row, tuple(grades))])


def multiply(history: History, copies: int, opponents: int) -> None:
    """Copies the rows, with a hand every minute, at several stakes, and against so many opponents.

    Five regulars still meet a stranger now and then, so that there is more than a page of names.
    """
    number = f"number + {PLAYED} * copy"
    name = f"'Player ' || ((({number}) * 7919 + place * 104729) % {max(opponents, 100)})"
    if opponents == 5:
        name = f"CASE number WHEN 1 THEN {name} ELSE opponent END"
    changes = {
        "number": number,
        "id": "id + copy",
        "big": "big * (copy + 1)",
        "stakes": f"stakes + copy % {STAKES}",
        "time": f"1577836800 + 60 * ({number})",
        "opponent": f"CASE opponent WHEN '' THEN '' ELSE {name} END",
    }
    with history.store.database.writing() as connection:
        connection.exec_driver_sql("PRAGMA cache_size = -200000")
        for table in (poker_stakes, rounds, poker_seats, poker_decisions):
            last = (STAKES if table is poker_stakes else copies) - 1
            connection.exec_driver_sql(
                "WITH RECURSIVE copies(copy) AS "
                f"(SELECT 1 UNION SELECT copy + 1 FROM copies WHERE copy < {last}) "
                f"INSERT INTO {table.name} ({', '.join(table.c.keys())}) "
                f"SELECT {', '.join(changes.get(one.name, one.name) for one in table.c)} "
                f"FROM copies CROSS JOIN {table.name}"
            )


def cpu_seconds(work: Callable[[], object]) -> float:
    def once() -> float:
        started = time.process_time()
        encode(work())
        return time.process_time() - started

    return min(once(), once())


def measure(history: History) -> None:
    assert statistics_of(history, HandFilter()).total.hands == history.count()
    plain = cpu_seconds(history.totals)
    print(f"  the history's totals: {plain:.2f} s")
    for page, make in PAGES.items():
        times = {name: cpu_seconds(partial(make, history, given)) for name, given in FILTERS.items()}
        each = ", ".join(f"{name} {seconds:.2f}" for name, seconds in times.items())
        slowest = max(times.values())
        print(f"  {page}: at most {slowest:.2f} s (target: 0.5), {slowest / plain:.1f} times that ({each})")


def main() -> None:
    hands = int(sys.argv[1]) if sys.argv[1:] else 200_000
    for opponents in (30_000, 5):
        with tempfile.TemporaryDirectory() as folder:
            with closing(Store(db := f"{folder}/hands.db")) as store:
                play(history := History(store, store.players.local().id), Path(folder))
                multiply(history, hands // PLAYED, opponents)
            with closing(Store(db)) as store:
                print(f"{hands:,} hands against {opponents:,} opponents, in CPU-seconds:", flush=True)
                measure(History(store, store.players.local().id))


if __name__ == "__main__":
    main()
