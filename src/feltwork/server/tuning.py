"""Settings of the whole process that let one server hold thousands of sockets."""

import asyncio
import contextlib
import gc
import sys
import time
from collections.abc import Callable

_SECONDS_A_DAY = 24 * 3600
# Play leaves no cycles, and looking for them costs a tenth of a busy core. So after this many rests
# without a find, only one rest in ten ends with a look.
_PATIENCE = 100


def tune_process() -> None:
    gc.freeze()
    gc.set_threshold(50_000)  # `collect_garbage` usually comes first
    # A move gives up the GIL several times, and waits this long each time behind any thread that is busy.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def collect_garbage(is_idle: Callable[[], bool], rest: float = 0.1, idle_sweeps: float = 600) -> None:
    """Looks for cycles among new objects alone, since all tables would wait while it walked every socket's.

    An older object is still freed with its last reference, so sockets and tables must leave no cycles. The
    few that are left all the same go in a sweep: now and then while the server is idle, and else once a day.
    """
    swept_at, in_vain = time.monotonic(), 0
    while True:
        await asyncio.sleep(rest)
        if sweeping := time.monotonic() - swept_at >= (idle_sweeps if is_idle() else _SECONDS_A_DAY):
            gc.unfreeze()
            swept_at = time.monotonic()
        looking = sweeping or in_vain < _PATIENCE or in_vain % 10 == 0
        in_vain = 0 if looking and gc.collect(2 if sweeping else 0) else in_vain + 1
        gc.freeze()


def new_event_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:  # it has no build for Windows
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
