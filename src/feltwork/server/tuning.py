"""Settings of the whole process that let one server hold thousands of sockets."""

import asyncio
import contextlib
import gc
import sys
import time

# Far above the objects that 5,000 sockets hold, so that only a flood of garbage sets it off.
_OBJECTS_BEFORE_COLLECTING = 2_000_000
_LEAST_REST_SECONDS = 30
_REST_PER_PAUSE = 1000


def tune_process() -> None:
    # The collector walks every socket's objects while all tables wait, and play leaves it nothing to find.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BEFORE_COLLECTING)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def collect_garbage(least_rest: float = _LEAST_REST_SECONDS) -> None:
    """Frees what closed sockets leave behind, in a thousandth of the server's time at most."""
    pause = 0.0
    while True:
        await asyncio.sleep(max(least_rest, _REST_PER_PAUSE * pause))
        began = time.perf_counter()
        gc.collect()
        pause = time.perf_counter() - began


def new_event_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:  # it has no build for Windows
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
