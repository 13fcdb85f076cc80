"""A carrier's program while it runs."""

import asyncio
import contextlib
import subprocess
import sys
from collections import deque
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

_TETHER = Path(__file__).with_name("tether.py")
_LINES_KEPT = 20
# Away from the terminal, so that it can ask nothing there, and Ctrl+C is Feltwork's alone.
_APART: dict[str, Any] = {"start_new_session": True}
if sys.platform == "win32":
    _APART = {"creationflags": subprocess.CREATE_NO_WINDOW}


class Program:
    def __init__(self, output: asyncio.StreamReader) -> None:
        self._output = output
        self.last_lines: deque[str] = deque(maxlen=_LINES_KEPT)

    async def lines(self) -> AsyncIterator[str]:
        """What it prints on either stream, until it ends."""
        while not self._output.at_eof():
            with contextlib.suppress(ValueError):  # a line too long to be meant for us
                text = (await self._output.readline()).decode(errors="replace")
                if line := "".join(filter(str.isprintable, text)).strip():
                    self.last_lines.append(line)
                    yield line


@contextlib.asynccontextmanager
async def running(command: list[str]) -> AsyncIterator[Program]:
    """The command ends with the context, or with this process."""
    tethered = [sys.executable, "-I", "-S", str(_TETHER), *command]
    process = await asyncio.create_subprocess_exec(
        *tethered, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **_APART
    )
    assert process.stdin
    assert process.stdout
    try:
        yield Program(process.stdout)
    finally:
        process.stdin.close()
        await process.wait()
