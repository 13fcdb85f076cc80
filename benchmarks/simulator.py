"""The simulator against the plain C baseline, in one run, and how it scales to two cores."""

import statistics
import time

from msgspec.structs import replace

from benchmarks.baseline import baseline_rounds_per_cpu_second
from feltwork import odds
from feltwork.odds.simulation import Counting, simulate

ROUNDS, TURNS = 40_000_000, 5
COUNTING = Counting(ramp={1: 1, 2: 4, 3: 8, 4: 12}, insure_at=3)


def _per_cpu_second(counting: Counting | None) -> float:
    """The whole call, with its setting up and its report."""
    began = time.process_time()
    simulate(ROUNDS, counting=counting, workers=1)
    return ROUNDS / (time.process_time() - began)


def _per_second(workers: int) -> float:
    began = time.perf_counter()
    simulate(3 * ROUNDS, workers=workers)
    return 3 * ROUNDS / (time.perf_counter() - began)


def _show(name: str, rates: list[float], others: list[float], other: str, target: str) -> None:
    ratios = [rate / theirs for rate, theirs in zip(rates, others, strict=True)]
    print(
        f"{name}: {statistics.median(rates) / 1e6:.1f} M, {statistics.median(ratios):.2f} times {other} "
        f"({min(ratios):.2f} to {max(ratios):.2f} in {TURNS} turns; target: {target})"
    )


def main() -> None:
    simulate(1)  # compiles, or loads the cache
    odds.warm_up()
    began = time.process_time()
    indexed = replace(COUNTING, indices=odds.indices("casino").indices)
    seconds = time.process_time() - began
    print(f"All {len(indexed.indices)} Hi-Lo indices for six decks: {seconds:.1f} CPU-seconds (target: 15)")
    # They take turns, so that a busy moment falls on all alike.
    turns = [
        (baseline_rounds_per_cpu_second(ROUNDS // 2), *map(_per_cpu_second, (None, COUNTING, indexed)))
        for _ in range(TURNS)
    ]
    baseline, flat, counting, departing = map(list, zip(*turns, strict=True))
    print(f"C baseline, rounds per CPU-second: {statistics.median(baseline) / 1e6:.1f} M")
    _show("Flat bets", flat, baseline, "the baseline", "2 or more")
    _show("Hi-Lo with a ramp and insurance", counting, baseline, "the baseline", "1 or more")
    _show("The same with every index", departing, baseline, "the baseline", "1 or more")
    one, two = map(list, zip(*[(_per_second(1), _per_second(2)) for _ in range(TURNS)], strict=True))
    _show("Two workers, rounds per second", two, one, "one worker", "nearly 2, on two idle cores")


if __name__ == "__main__":
    main()
