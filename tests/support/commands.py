"""Runs the `feltwork` command in this process, which spares it half a second of imports."""

import io
import logging
import shlex
import sys
from subprocess import CompletedProcess

import pytest

from feltwork import cli


@pytest.fixture
def run_here(monkeypatch, capsys):
    """As `run_feltwork`, for a command that needs no process, signals or file locks of its own."""
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.setenv("COLUMNS", "80")

    def run(*arguments, text=None):
        monkeypatch.setattr(sys, "argv", ["feltwork", *map(str, arguments)])
        if text is not None:
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8"))
        with monkeypatch.context() as patch:
            patch.setattr(logging.root, "handlers", [])  # pytest's would keep the log out of standard error
            with pytest.raises(SystemExit) as ended:
                cli.main()
        return CompletedProcess(arguments, ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def feltwork(run_here):
    """Call it with a command line. It gives standard output or, if `status` is not 0, the error."""

    def run(line, status=0):
        done = run_here(*shlex.split(line))
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    return run
