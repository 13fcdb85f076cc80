"""How fast the exact blackjack values come, under the casino rules and on one thread."""

import os
import random
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from functools import partial

from benchmarks.baseline import baseline_rounds_per_cpu_second
from feltwork import odds
from feltwork.cards import DECK
from feltwork.games.blackjack import PRESETS, Decision, play
from feltwork.odds.blackjack.situation import read_situation

CASINO = PRESETS["casino"]
ANALYZER_ROUNDS = 3_800_000


def seconds(work: Callable[[], object]) -> float:
    """On the wall clock, which alone is fine enough on every system."""
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def decisions_met() -> list[Decision]:
    """Those that a player who follows the chart is asked in real rounds, where no split is offered."""
    met, chart = [], odds.chart(CASINO)

    def note(decision: Decision) -> str:
        met.append(decision)
        return chart.move(decision.cards, decision.dealer, decision.moves)

    list(play(note, 4000, seed=1))
    return [decision for decision in met if "hit" in decision.moves and "split" not in decision.moves]


def plain_decisions() -> list[float]:
    """Each from a shoe of its own, with 30 other cards gone."""
    luck = random.Random(1)
    return [
        seconds(partial(odds.move_values, CASINO, d.cards, d.dealer, luck.sample(DECK, 30), legal=d.moves))
        for d in decisions_met()
    ]


def split_decisions() -> list[float]:
    ranks = range(1, 11)
    return [seconds(partial(odds.move_values, CASINO, [card, card], [up])) for card in ranks for up in ranks]


def whole_game() -> float:
    from feltwork.odds.blackjack.exact.whole_game import game_value, split

    started = time.process_time()
    for _ in range(10):
        game_value.cache_clear()
        split.cache_clear()
        game_value(CASINO, read_situation(CASINO).unseen)
    return (time.process_time() - started) / 10


def longest_pause_while_warming() -> float:
    """The longest that another thread is kept waiting. It has to run before anything loads Numba."""
    warming = threading.Thread(target=odds.warm_up)
    warming.start()
    pauses = []
    while warming.is_alive():
        pauses.append(seconds(partial(time.sleep, 0.001)))
    return max(pauses)


def report(name: str, times: list[float], target_ms: float) -> None:
    median, slowest = statistics.median(times) * 1000, max(times) * 1000
    print(
        f"{name}: median {median:.3f} ms, slowest {slowest:.2f} ms of {len(times)} (target: {target_ms} ms)"
    )


def main() -> None:
    started = time.perf_counter()
    pause = longest_pause_while_warming()
    warming = time.perf_counter() - started
    print(
        f"Warming a cold cache: {warming:.1f} s, holding other threads up for {pause * 1000:.0f} ms at most"
    )
    report("A decision without a split", plain_decisions(), 0.2)
    report("A decision with resplits", split_decisions(), 30)
    solve, allowed = whole_game(), ANALYZER_ROUNDS / baseline_rounds_per_cpu_second()
    print(
        f"The whole game: {solve * 1000:.0f} ms of CPU, {solve / allowed:.2f} times as long as "
        f"{ANALYZER_ROUNDS:,} baseline rounds, which take {allowed * 1000:.0f} ms (target: under 1)"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cold_cache:
        os.environ["NUMBA_CACHE_DIR"] = cold_cache
        main()
