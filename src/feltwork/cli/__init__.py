"""The `feltwork` command: arguments in, text out.

Each command imports what it needs when it runs, so that `--help` is instant.
"""

import atexit
import errno
import gc
import os
import sys

from feltwork.errors import FeltworkError, InputError

_NO_PLACE_FOR_OUTPUT = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)
_RUN_USERS_CODE = {"arena", "bot"}


def main() -> None:
    # Our matrices are small. On a busy computer, NumPy's threads would spend seconds waiting for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)  # or a tenth of a start goes to searching new modules for garbage
    # On its way out Python would search every library for garbage, for a third of a short command's time.
    # But only that search saves what a user's bot has written to a file that it left open.
    if _RUN_USERS_CODE.isdisjoint(sys.argv):
        atexit.register(gc.freeze)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # it was closed, or the program has no console
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot draw a suit sign should not end the game.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        status = _run()
        print(end="", flush=True)
    except KeyboardInterrupt:
        status = 130
    except OSError as error:
        pipe_closed = error.errno == errno.EPIPE or (error.errno == errno.EINVAL and sys.platform == "win32")
        if not pipe_closed and error.errno not in _NO_PLACE_FOR_OUTPUT:
            raise
        # Python would otherwise try the rest again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not pipe_closed:  # a reader such as `head` has had enough
            print(f"Cannot write the output: {error.strerror}. Choose another place.", file=sys.stderr)
        status = 1
    sys.exit(status)


def _run() -> int:
    import typer

    from feltwork.cli.app import app
    from feltwork.cli.serve import with_carrier

    sys.argv[1:] = with_carrier(sys.argv[1:])
    try:
        return int(app(prog_name="feltwork", standalone_mode=False) or 0)
    except FeltworkError as error:
        print(error.message, file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    except typer.TyperException as error:
        command = getattr(getattr(error, "ctx", None), "command_path", "feltwork")
        cause = " ".join(error.format_message().split())
        print(f"{cause}\nFor what it takes, run: {command} --help", file=sys.stderr)
        return error.exit_code
    except typer.Abort:
        print("Stopped before anything was done.", file=sys.stderr)
        return 1
