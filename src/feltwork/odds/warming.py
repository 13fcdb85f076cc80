"""Gets the kernels ready without holding up the process that asks."""

import contextlib
import hashlib
import os
import sys
from pathlib import Path

from feltwork.errors import FeltworkError
from feltwork.odds.blackjack.questions import move_values
from feltwork.odds.kernel_cache import CACHE_LOCK, cache_folder
from feltwork.workers import Workers

_PATIENCE_SECONDS = 600


def warm_up() -> None:
    """Fill the disk cache from a child process of low priority, if it needs filling, and then load it.

    Compiling holds the GIL for long stretches, so a program that must stay awake calls this in a thread.
    Questions from other threads wait for the child. If it fails, each kernel is compiled at first need.
    """
    with CACHE_LOCK:
        receipt = _receipt()
        if not receipt.exists():
            with contextlib.suppress(FeltworkError, OSError), Workers(low_priority=True) as worker:
                worker.submit(_compile, cache_folder()).result(_PATIENCE_SECONDS)
                receipt.touch()
    if receipt.exists():
        load_kernels()


def load_kernels() -> None:
    """A split needs every kernel of the solver."""
    move_values("casino", "9,9", "9")


def _receipt() -> Path:
    """A file that says that the kernels were compiled from this source, with these tools, for this CPU."""
    from importlib.metadata import version

    package = Path(__file__).parent
    digest = hashlib.sha256(repr((package, sys.version, version("numba"), _processor())).encode())
    for source in sorted(package.rglob("*.py")):
        digest.update(source.read_bytes())
    return cache_folder() / "kernels" / f"{digest.hexdigest()[:16]}.filled"


def _processor() -> list[str | None]:
    """Numba keeps kernels apart by this, and a disk may move to another under the same host name."""
    from llvmlite import binding

    found = [os.environ.get(f"NUMBA_{name}") for name in ("CPU_NAME", "CPU_FEATURES", "ENABLE_AVX")]
    with contextlib.suppress(RuntimeError):  # LLVM cannot tell the features of every processor
        found.append(binding.get_host_cpu_features().flatten())
    return [binding.get_host_cpu_name(), *found]


def _compile(folder: Path) -> None:
    os.environ["NUMBA_CACHE_DIR"] = str(folder)  # which may be the parent's temporary one
    load_kernels()
