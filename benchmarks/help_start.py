"""How long `feltwork --help` takes, beside a Python that does nothing."""

import statistics
import subprocess
import sys
import time


def median_seconds(*arguments: str) -> float:
    times = []
    for _ in range(11):
        began = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
        times.append(time.perf_counter() - began)
    return statistics.median(times)


if __name__ == "__main__":
    bare, ours = median_seconds("-c", "pass"), median_seconds("-m", "feltwork", "--help")
    print(f"feltwork --help: {ours:.3f} s (target: under 0.3 s), {ours / bare:.1f} times a bare Python")
