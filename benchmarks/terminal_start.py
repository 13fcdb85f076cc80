"""How long `feltwork terminal` takes from its start until the menu is on the screen."""

import os
import statistics
import sys
import tempfile
import time

import pexpect
import psutil

RUNS = 7
TARGET_SECONDS = 1.0


def until_menu(home: str, *flags: str) -> tuple[float, float, float]:
    """Seconds by the clock and of processor time; then seconds until a choice made at once is answered."""
    environment = os.environ | {"FELTWORK_HOME": home, "TERM": "xterm-256color"}
    started = time.perf_counter()
    with pexpect.spawn(
        sys.executable, ["-m", "feltwork", "terminal", *flags], env=environment, dimensions=(24, 80)
    ) as program:
        program.delaybeforesend = None
        program.expect_exact("Choose a number from 1 to 7")
        seconds, used = time.perf_counter() - started, psutil.Process(program.pid).cpu_times()
        program.send("1\r")
        program.expect_exact("Place your bet")
        answered = time.perf_counter() - started
        program.sendline("exit")
        program.expect(pexpect.EOF)
    return seconds, used.user + used.system, answered


def main() -> None:
    for face, flags in (("full-screen", ()), ("plain", ("--plain",))):
        with tempfile.TemporaryDirectory() as home:
            first = until_menu(home, *flags)
            later = [until_menu(home, *flags) for _ in range(RUNS)]
        seconds, used, answered = (statistics.median(column) for column in zip(*later, strict=True))
        print(
            f"{face}: the menu is up in {seconds:.2f} s ({used:.2f} CPU-s), the median of {RUNS}; "
            f"with no data folder yet, {first[0]:.2f} s ({first[1]:.2f} CPU-s). "
            f"Target: {TARGET_SECONDS:.0f} s. The blackjack table is up in {answered:.2f} s."
        )


if __name__ == "__main__":
    main()
