"""Runs the `feltwork` command in this process."""

import shlex
import sys

import pytest

from feltwork import cli


@pytest.fixture
def feltwork(monkeypatch, capsys):
    """Call it with a command line. It gives standard output or, if `status` is not 0, the error."""
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.setenv("COLUMNS", "80")

    def run(line, status=0):
        monkeypatch.setattr(sys, "argv", ["feltwork", *shlex.split(line)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        printed = capsys.readouterr()
        assert ended.value.code == status, printed.err
        return printed.err if status else printed.out

    return run
