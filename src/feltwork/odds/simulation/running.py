"""Shares a simulation among threads, in batches that do not depend on how many threads there are."""

import secrets
import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import TypeAlias

from feltwork import odds
from feltwork.errors import InputError
from feltwork.games.blackjack import BLACKJACK, Rules, read_rules
from feltwork.odds.cores import cores
from feltwork.odds.simulation.layout import Records
from feltwork.odds.simulation.report import Report, make_report
from feltwork.odds.simulation.setting_up import new_game, new_shoes, new_tallies
from feltwork.strategy.chart_csv import read_chart, write_chart
from feltwork.strategy.charts import Chart
from feltwork.strategy.counting import Counting

_BATCH_ROUNDS = 2**20
_MAX_ROUNDS = 10**12  # the sums of squares stay within 64 bits
_MAX_WORKERS = 1024

_Batch: TypeAlias = tuple[Records, float]  # its tallies, and the CPU-seconds that it took


def simulate(
    rounds: int,
    rules: Rules | str = "casino",
    *,
    seats: int = 1,
    chart: Chart | None = None,
    counting: Counting | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Callable[[Report], object] | None = None,
) -> Report:
    """Play rounds of blackjack: by default on all cores, with flat bets and the rules' own chart.

    `progress` is given the report so far, about once in a million rounds. Raises `InputError`.
    """
    rules = read_rules(rules if isinstance(rules, str) else BLACKJACK.spell_rules(rules), seats)
    _check_range("number of rounds", rounds, 1, _MAX_ROUNDS)
    workers = cores() if workers is None else workers
    _check_range("number of workers", workers, 1, _MAX_WORKERS)
    seed = secrets.randbelow(2**48) if seed is None else seed
    if seed < 0:
        raise InputError(f"The seed cannot be {seed}. Use 0 or more.")
    if counting:
        counting.check_against(rules)
    games = new_game(rules, _checked(chart, rules) if chart else odds.chart(rules), seats, counting)

    # A clock may tick less often than a short run lasts.
    totals, cpu_seconds = new_tallies().view("int64").reshape(-1, 4), 1e-9
    with closing(_batches(games, rounds, seed, workers)) as batches:
        for tallies, seconds in batches:
            totals += tallies.view("int64").reshape(totals.shape)
            cpu_seconds += seconds
            if progress:
                progress(make_report(totals.tolist(), counting, seats, seed, cpu_seconds))
    return make_report(totals.tolist(), counting, seats, seed, cpu_seconds)


def _batches(games: Records, rounds: int, seed: int, workers: int) -> Generator[_Batch, None, None]:
    """In order, with only a few waiting at a time, so that memory does not grow with the rounds."""
    from feltwork.odds.simulation.playing import play_rounds  # loads Numba, so not before all is checked

    def play(batch: int, length: int) -> _Batch:
        shoes, tallies, started = new_shoes(seed, batch), new_tallies(), time.thread_time()
        play_rounds(games, shoes, tallies, length)
        return tallies, time.thread_time() - started

    play(0, 0)  # compiles here, where Ctrl+C is heard and no clock is running
    pool, waiting = ThreadPoolExecutor(workers, "simulate"), deque[Future[_Batch]]()
    try:
        for batch, played in enumerate(range(0, rounds, _BATCH_ROUNDS)):
            waiting.append(pool.submit(play, batch, min(_BATCH_ROUNDS, rounds - played)))
            if len(waiting) > 2 * workers:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    finally:
        pool.shutdown(cancel_futures=True)


def _checked(chart: Chart, rules: Rules) -> Chart:
    """A chart built in Python is held to all that a file is."""
    if rules.hole_card == "early" and not chart.turned_hard:
        raise InputError(
            "With an early hole card, a chart needs the 'turned' rows too. "
            "`feltwork chart --csv` with these rules prints one to start from."
        )
    return read_chart(write_chart(chart))


def _check_range(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InputError(f"The {name} cannot be {value:,}. Use {least} to {most:,}.")
