"""Real servers on loopback: in a thread with a stacked deck, or as the program itself."""

import asyncio
import contextlib
import os
import re
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import Future

from feltwork.room import Pace, Room
from feltwork.server import Site
from feltwork.server.running import listen, serving
from feltwork.store import Store
from tests.support.luck import StackedChance

QUICK = Pace(bot=0.01, auto_deal=0.2, countdown=0.5, claim=0.3, retry=0.1, poll=0.05, heal=0.3)
FELTWORK = [sys.executable, "-m", "feltwork"]
PATIENCE = 120  # seconds. Only a failure waits so long, and never a machine that is merely cold or busy


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=PATIENCE):
    began = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, "what the test waits for never happened"
        time.sleep(min(0.01 + waited / 10, 0.1))  # each look at a browser takes time from what is awaited
    return result


@contextlib.asynccontextmanager
async def serve_on_loopback(room):
    """What a face is given in place of a server for the whole network."""
    with listen(Site(port=0)) as listener:
        async with serving(room, Site(port=0), listener) as site:
            yield site


class _Restartable:
    port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def restart(self):
        """On the same port and store."""
        self.stop()
        self.start()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


class ThreadServer(_Restartable):
    def __init__(self, db=":memory:", chance=None, pace=QUICK, limits=None, **site):
        self.db, self.chance, self.pace, self.site = str(db), chance or StackedChance(), pace, site
        self.limits, self._thread = limits, None

    def start(self):
        started = Future()
        self._thread = threading.Thread(target=self._run, args=(started,), daemon=True)
        self._thread.start()
        self.port = started.result(PATIENCE)

    def stop(self):
        if self._thread:
            self.loop.call_soon_threadsafe(self._stop.set)
            self._thread.join(PATIENCE)
            self._thread = None

    def _run(self, started):
        try:
            asyncio.run(self._serve(started))
        except Exception as error:
            started.set_exception(error)

    async def _serve(self, started):
        self.loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        site = Site(port=self.port, **self.site)
        with contextlib.closing(Store(self.db)) as self.store, listen(site) as listener:
            self.room = Room(self.store, self.chance, self.pace, self.limits)
            async with contextlib.aclosing(self.room), serving(self.room, site, listener) as site:
                started.set_result(site.port)
                await self._stop.wait()


class ProcessServer(_Restartable):
    """`feltwork serve`, with its data and its log in `home`."""

    program = FELTWORK

    def __init__(self, home, *flags):
        self.home, self.flags, self.process = home, [str(flag) for flag in flags], None
        self.log = home / f"server-{id(self)}.log"

    def start(self):
        self.home.mkdir(parents=True, exist_ok=True)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve", "--port", str(self.port), *self.flags],
                env=os.environ | {"FELTWORK_HOME": str(self.home)},
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        address = re.search(r":(\d+) ", self.process.stdout.readline())
        assert address, self.log.read_text()
        self.port = int(address[1])

    def kill(self):
        self.process.kill()
        self.stop()

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)
        self.process.stdout.close()


def run_feltwork(*arguments, text=None, **environment):
    """Run the real command to its end. `text` is its standard input."""
    return subprocess.run(
        [*FELTWORK, *map(str, arguments)],
        input=text or "",
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {name: str(value) for name, value in environment.items()},
        check=False,
    )
