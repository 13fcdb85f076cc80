"""The real program in a pseudo-terminal, and the screen that a person would see."""

import os
import time

import pyte
import pytest

from tests.support.servers import FELTWORK, PATIENCE

pexpect = pytest.importorskip("pexpect", reason="Windows has no pseudo-terminals")

ENTER, ESCAPE, CTRL_C, CTRL_D = "\r", "\x1b", "\x03", "\x04"
RIGHT, UP, PAGE_UP, PAGE_DOWN = "\x1b[C", "\x1b[A", "\x1b[5~", "\x1b[6~"
# Keyboard protocols, which pyte would print instead of ignoring.
_UNKNOWN_TO_PYTE = (b"\x1b[>25u", b"\x1b[<u", b"\x1b[?2026$p", b"\x1b[?2048$p")


class Terminal:
    def __init__(self, *arguments, **environment):
        self.screen = pyte.Screen(80, 24)
        self.written = b""
        self._stream = pyte.ByteStream(self.screen)
        unset = ("NO_COLOR", "COLUMNS", "LINES", "COLORTERM")
        inherited = {name: value for name, value in os.environ.items() if name not in unset}
        self.process = pexpect.spawn(
            FELTWORK[0],
            [*FELTWORK[1:], "terminal", *map(str, arguments)],
            env=inherited | {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | environment,
            dimensions=(24, 80),
        )
        self.process.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def press(self, keys):
        self.process.send(keys)
        return self

    def type(self, line):
        return self.press(line + ENTER)

    def click(self, words):
        self.until(lambda: words in self.text, words)
        row, line = next((row, line) for row, line in enumerate(self.screen.display, 1) if words in line)
        where = f"\x1b[<0;{line.index(words) + 2};{row}"
        return self.press(f"{where}M{where}m")

    def sees(self, *phrases, without=None):
        def is_there():
            flowing = " ".join(self.text.split())
            return all(phrase in flowing for phrase in phrases) and not (without and without in flowing)

        self.until(is_there, phrases)
        return self

    def until(self, condition, what):
        """Its first true value. A screen comes in pieces, so one part of it may be there before another."""
        deadline, judged = time.monotonic() + PATIENCE, None
        while judged == len(self.written) or not (found := condition()):
            judged = len(self.written)
            assert self._read(), f"It ended before {what}:\n{self.written[-3000:].decode()}"
            assert time.monotonic() < deadline, f"{what} never came:\n{self.text}"
        return found

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.process.setwinsize(rows, columns)
        return self

    def ends(self):
        """The exit status, once it has ended without a traceback."""
        deadline = time.monotonic() + PATIENCE
        while self._read():
            assert time.monotonic() < deadline, f"It never ended:\n{self.text}"
        assert b"Traceback" not in self.written, self.written.decode()
        return self.process.wait()

    def _read(self):
        try:
            data = self.process.read_nonblocking(65536, 0.05)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.written += data
        for sequence in _UNKNOWN_TO_PYTE:
            data = data.replace(sequence, b"")
        self._stream.feed(data)
        return True

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)
