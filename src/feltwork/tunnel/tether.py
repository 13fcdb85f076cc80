"""Runs a command for as long as this script's standard input stays open.

The system closes that pipe however Feltwork ends, even when it is killed outright. It runs as a bare script,
so it imports nothing of Feltwork's.
"""

import contextlib
import ctypes
import os
import signal
import subprocess
import sys
import threading

_GRACE_SECONDS = 2
_PR_SET_PDEATHSIG = 1


def _die_with_parent() -> None:
    """Linux can also end the command when this script is killed along with Feltwork."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _end_when_input_closes(child: subprocess.Popen[bytes]) -> None:
    os.read(0, 1)  # nothing is ever sent
    child.terminate()
    with contextlib.suppress(subprocess.TimeoutExpired):
        child.wait(_GRACE_SECONDS)
    child.kill()


def main() -> None:
    # Its input is held open, since an ssh server may take the end of it for the end of the session.
    child = subprocess.Popen(
        sys.argv[1:],
        stdin=subprocess.PIPE,
        stdout=sys.stdout,
        stderr=subprocess.STDOUT,
        preexec_fn=_die_with_parent if sys.platform == "linux" else None,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    threading.Thread(target=_end_when_input_closes, args=(child,), daemon=True).start()
    sys.exit(child.wait())


if __name__ == "__main__":
    main()
