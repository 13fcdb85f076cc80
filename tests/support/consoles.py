"""A command on a terminal of its own, for what it shows only there."""

import os

import pytest

from tests.support.servers import FELTWORK


def spawn_feltwork(*arguments, **environment):
    """A pexpect child, without colour."""
    pexpect = pytest.importorskip("pexpect")
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": "1", "PYTHONUTF8": "1"} | environment
    return pexpect.spawn(
        FELTWORK[0], [*FELTWORK[1:], *arguments], env=environment, encoding="utf-8", timeout=200
    )
