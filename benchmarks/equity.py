"""The equity calculator on one thread, in rounds of the plain C baseline that is run beside it."""

import statistics
import time

from benchmarks.baseline import baseline_rounds_per_cpu_second
from feltwork.odds import equity

TURNS, DEALS = 5, 5_000_000
# Each with its repeats in a turn, and OMPEval's time in baseline rounds.
EXACT = (
    (["AsKs", "QhQd"], 100, 75_000),
    (["QQ+,AK", "22+,A2s+,KTs+,AJo+"], 1, 18_000_000),
    (["QQ+,AK", "random"], 1, 110_000_000),
)
OMPEVAL_DEALS_A_ROUND = 0.63


def _seconds(hands: list[str], repeats: int = 1, deals: int | None = None) -> float:
    """The whole call, from the text to the answer."""
    began = time.process_time()
    for _ in range(repeats):
        assert equity(hands, deals=deals, workers=1).exact == (deals is None)
    return (time.process_time() - began) / repeats


def _spread(values: list[float], form: str) -> str:
    return f"{statistics.median(values):{form}} ({min(values):{form}} to {max(values):{form}})"


def main() -> None:
    _seconds(["AA", "KK"]), _seconds(["AA", "KK"], deals=1)  # compiles, or loads the cache
    # They take turns, so that a busy moment falls on all alike.
    rates, exact, sampled = [], [], []
    for _ in range(TURNS):
        rates.append(rate := baseline_rounds_per_cpu_second(5_000_000))
        exact.append([_seconds(hands, repeats) * rate for hands, repeats, _ in EXACT])
        sampled.append(DEALS / _seconds(["random"] * 6, deals=DEALS) / rate)
    print(f"C baseline, rounds per CPU-second: {_spread(rates, ',.0f')}")
    for (hands, _, theirs), rounds in zip(EXACT, zip(*exact, strict=True), strict=True):
        print(f"{' against '.join(hands)}, exact: {_spread(list(rounds), ',.0f')} rounds; OMPEval {theirs:,}")
    print(
        f"Six random hands, sampled: {_spread(sampled, '.2f')} deals a round; OMPEval {OMPEVAL_DEALS_A_ROUND}"
    )


if __name__ == "__main__":
    main()
