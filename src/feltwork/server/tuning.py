"""Settings of the whole process that let one server hold thousands of sockets."""

import asyncio
import contextlib
import gc
import sys


def tune_process() -> None:
    # A full collection walks every socket's objects and stalls all tables, so make it rare.
    gc.freeze()
    gc.set_threshold(20_000, 10, 1000)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def new_event_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:  # it has no build for Windows
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
