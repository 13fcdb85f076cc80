"""Gets the kernels ready without holding up the process that asks."""

import contextlib
import importlib
import os
import subprocess
import sys
from collections.abc import Callable

from feltwork.odds.kernel_cache import cache_folder
from feltwork.odds.questions import move_values

_PATIENCE_SECONDS = 600


def warm_up(*others: Callable[[], object]) -> None:
    """Fill the disk cache from a child process of low priority, then load it. Blocks until both are done.

    Compiling holds the GIL for long stretches, and loading does not, so a server calls this in a worker
    thread before its first question. `others` are module-level functions that call further kernels.
    """
    names = [f"{call.__module__}:{call.__qualname__}" for call in others]
    # Without a child the kernels are compiled here, which is only less polite.
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(
            [sys.executable, "-P", "-c", f"import {__name__}; {__name__}._fill_cache({names})"],
            env=os.environ | {"NUMBA_CACHE_DIR": str(cache_folder())},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PATIENCE_SECONDS,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)
            | getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    for call in (load_kernels, *others):
        call()


def load_kernels() -> None:
    """A split needs every kernel."""
    move_values("casino", "9,9", "9")


def _fill_cache(names: list[str]) -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    load_kernels()
    for name in names:
        module, _, function = name.partition(":")
        getattr(importlib.import_module(module), function)()
