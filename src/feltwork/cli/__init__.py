"""The `feltwork` command: arguments in, text out.

Each command imports what it needs when it runs, so that `--help` is instant.
"""

import os
import sys

from feltwork.errors import FeltworkError, InputError


def main() -> None:
    from feltwork.cli.app import app

    for stream in (sys.stdout, sys.stderr):
        # A console that cannot draw a suit sign should not end the game.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="feltwork")
    except FeltworkError as error:
        print(error.message, file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
    except BrokenPipeError:
        # Python flushes standard output once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
