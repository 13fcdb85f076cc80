"""Every command, page, report and call, in CPU-seconds, the worst first.

`python -m benchmarks.doors [PATTERN] [--uncompiled]` times those whose names match. Each is timed the first
time and again, on a usual input and on ten times that. A request's time has its client's and its workers'.
Doors share workers and what those remember, so for one door's own first time, name it alone.
"""

import argparse
import asyncio
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import chdir, closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

import psutil
import typer

from benchmarks.door_samples import NOT_TIMED, Player, commands, requests, write_files
from feltwork.calls import CALLS
from feltwork.cli.app import app
from feltwork.errors import FeltworkError
from feltwork.reports import REPORTS
from feltwork.server.page_routes import PAGES
from feltwork.store import Store
from tests.support.servers import FELTWORK, ThreadServer

SIZES = (1, 10)
BARE_START, EMPTY_REQUEST = "a bare Python", "GET /api/server"


def command_names(command: Any, name: str = "feltwork") -> Iterator[str]:
    yield name
    for word, below in getattr(command, "commands", {}).items():
        yield from command_names(below, f"{name} {word}")


def doors() -> list[str]:
    return [
        *command_names(typer.main.get_command(app)),
        *(f"page {name}" for name in PAGES),
        *(f"report {name}" for name in REPORTS),
        *(call.route for call in CALLS),
    ]


def run(*words: str) -> float:
    """A server is stopped once it has told its address, and a face is sent to its first table."""
    before = sum(os.times()[2:4])
    pipes: Any = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(words, **pipes) as process:
        if "serve" in words and process.stdout and process.stdout.readline():
            process.terminate()
        _, errors = process.communicate(b"1\nexit\n")
    if process.returncode:
        raise FeltworkError(errors.decode().strip().rpartition("\n")[2])
    return sum(os.times()[2:4]) - before


async def time_command(door: str, sample: str, turn: int) -> float:
    *preparing, arguments = sample.replace("#", str(turn)).split("&&")
    for line in preparing:
        run(*FELTWORK, *shlex.split(line))
    return run(*FELTWORK, *door.split()[1:], *shlex.split(arguments))


def workers_seconds() -> float:
    seconds = sum(os.times()[2:4])
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):  # it has just ended
            seconds += sum(child.cpu_times()[:4])
    return seconds


async def time_request(player: Player, door: str, sample: Any, _turn: int) -> float:
    while True:
        given = await sample() if callable(sample) else sample
        before, began = workers_seconds(), time.process_time()
        try:
            await player.request(door, given)
        except FeltworkError as error:
            if error.code != "too_fast":
                raise
            await asyncio.sleep(1)
        else:
            return time.process_time() - began + workers_seconds() - before


async def timings(wanted: list[str], size: int) -> AsyncIterator[tuple[str, Any]]:
    """Each door's name, and what times it. It works in a folder that it fills with samples."""
    os.environ["FELTWORK_HOME"] = str(Path.cwd())
    with closing(Store()) as store:
        write_files(store, size)
    for door, sample in commands(size).items():
        if door in wanted:
            yield door, partial(time_command, door, sample)
    with ThreadServer("served.db") as server:
        async with Player(server, size) as player:
            for door, sample in requests(player).items():
                if door in wanted:
                    yield door, partial(time_request, player, door, sample)


async def measure(wanted: list[str]) -> None:
    seconds: dict[str, list[float]] = {BARE_START: [run(sys.executable, "-c", "pass") for _ in range(2)]}
    faults = {}
    for size in SIZES:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
            async for door, timed in timings([*wanted, EMPTY_REQUEST], size):
                try:
                    seconds[door] = [*seconds.get(door, ()), await timed(1), await timed(2)]
                except FeltworkError as error:
                    faults[door] = f"failed: {error}"
    print(f"{'':44}{'first':>8}{'again':>8}{'× 10':>8}{'again':>8}")
    for door, times in sorted(seconds.items(), key=lambda item: -max(item[1])):
        print(f"{door:44}" + "".join(f"{one:8.3f}" for one in times))
    for door in wanted:
        if door in faults or door not in seconds:
            print(f"{door:44}{faults.get(door) or NOT_TIMED.get(door, 'HAS NO SAMPLE')}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="")
    parser.add_argument("--uncompiled", action="store_true", help="begin with no compiled code")
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        if flags.uncompiled:
            os.environ["NUMBA_CACHE_DIR"] = cache
        asyncio.run(measure([door for door in doors() if re.search(flags.pattern, door)]))
