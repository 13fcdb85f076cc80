"""Whether time and memory grow in step with the work, from a usual size to ten times that."""

import time
import tracemalloc
from collections.abc import Callable
from datetime import date
from itertools import count, pairwise

from msgspec.structs import replace

from feltwork.clubs.club import Club
from feltwork.clubs.nights import Entry, from_elsewhere
from feltwork.clubs.seasons import ALL_TIME
from feltwork.coach.blackjack.review import review
from feltwork.history import History
from feltwork.protocol import encode
from feltwork.protocol.view_changes import SharedView
from feltwork.reports.clubs.standings import standings_section
from feltwork.room.formats import from_row
from feltwork.room.table_writes import to_write
from feltwork.store import Store
from feltwork.store.rounds import append_rounds
from feltwork.table import Actor, Views, run
from tests.support.bench import Bench
from tests.support.rounds import THEIR_HEADER, THEIR_ROWS, keep
from tests.support.site_hands import import_data

Work = Callable[[], object]
_stacks = count(100_000)  # a new one each time, so that no run is served from the caches of the last


def new_history() -> History:
    store = Store(":memory:")
    return History(store, store.players.local().id)


def raises_in_a_hand(raises: int) -> Work:
    """Each move as the server makes it, then the hand loaded again, and its steps in the history."""
    history = new_history()
    bench = Bench("holdem", stack=next(_stacks))
    bench.do("Bo", "deal")
    ids = [member.id for _, member in bench.table.seated]

    def work() -> None:
        table, views = bench.table, Views(bench.table)
        shown = {id: views.own(id) for id in ids}
        for left in reversed(range(raises + 1)):
            mover = next(id for id, own in shown.items() if own.view.get("options"))
            view, old = views.of(mover), views.public
            text = f"raise {view.option('raise').min}" if left else "fold"
            change = run(table, Actor(mover, mover), text, view.turn, bench.chance, told=views.told)
            write, table = to_write(table, change), change.table
            views = Views(table, before=views, told=change.told)
            shared = SharedView(views.public)
            for id, was in shown.items():
                shown[id] = views.own(id)
                shared.changes(old, was, shown[id], 1)
        from_row(write.row)
        with history.store.database.writing() as connection:
            append_rounds(connection, [replace(write.rounds[0], player_id=history.player_id)])
        encode(history.round(1))

    return work


def rows_in_an_import(rows: int) -> Work:
    history, data = new_history(), (THEIR_HEADER + THEIR_ROWS * (rows // 3)).encode()
    return lambda: import_data(history, data)


def rounds_in_a_review(rounds: int) -> Work:
    history = new_history()
    keep(history, "blackjack", rounds, stacks=(100_000,))
    return lambda: review(history)


def nights_of_a_club(nights: int) -> Work:
    """Its standings, with their plot and their copies."""
    club, names = Club("c", "Ours"), ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
    for night in range(nights):
        entries = [Entry(name, night * seat) for seat, name in enumerate(names)]
        club = from_elsewhere(club, "A night", date(2026, 1, 1), entries)
    return lambda: standings_section(club, ALL_TIME)


def cost(prepare: Callable[[int], Work], size: int) -> tuple[float, int]:
    """The least CPU time of three runs, and a fourth's peak heap."""
    seconds = []
    for _ in range(3):
        work, began = prepare(size), time.process_time()
        work()
        seconds.append(time.process_time() - began)
    work = prepare(size)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


if __name__ == "__main__":
    print("Target: ten times the work takes about ten times the time and memory, or less.")
    sizes = {raises_in_a_hand: (10, 100, 990), rows_in_an_import: (1500, 15_000)}
    sizes |= {rounds_in_a_review: (300, 3000), nights_of_a_club: (100, 1000)}
    for prepare, each in sizes.items():
        for (few, less), (many, more) in pairwise((size, cost(prepare, size)) for size in each):
            print(f"{prepare.__name__.replace('_', ' ')}, from {few:,} to {many:,}:")
            print(f"  {more[0] / less[0]:.1f} times the time, at {1000 * more[0]:,.0f} ms")
            print(f"  {more[1] / less[1]:.1f} times the heap, at {more[1] / 1e6:.1f} MB", flush=True)
