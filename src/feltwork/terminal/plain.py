"""The game as lines of text, for screen readers, dumb terminals and scripts."""

import asyncio
import contextlib
import io
import re
import sys
import threading
import time
from collections.abc import Callable

from feltwork.cards import card_name, parse_card
from feltwork.chips import format_amount
from feltwork.terminal.drawing.cards import CARD_LABEL
from feltwork.terminal.face import EXIT_WORDS, Face, Line, Script, printable
from feltwork.terminal.page import BACK, Choice, Page

_LABEL_IN_A_ROW = re.compile(rf"{CARD_LABEL.pattern}( (?={CARD_LABEL.pattern}))?")

_LONGEST_LINE = 200_000


class PlainFace(Face):
    def __init__(self) -> None:
        super().__init__()
        self.scripted = not (sys.stdin and sys.stdin.isatty())
        self._lines: asyncio.Queue[Line] = asyncio.Queue()
        self._listening = self._reading = self._input_ended = False
        self._told: list[str] = []
        self._asked: tuple[str, ...] = ()  # the prompt and the offers, if no line has come since
        self._cursor_waits = False

    async def run(self, script: Script) -> None:
        await self._follow(script)
        self._end_cursor_line()

    def show(self, page: Page) -> None:
        """Only what has changed is said again."""
        told = [page.title, *(line for block in page.body for line in block.spoken)]
        if told != self._told:
            self._told, self._asked = told, ()
            self._write("", *told)
        asked = (page.prompt, _offers(page))
        if news := [part for part in asked if part and part not in self._asked]:
            self._write(" ".join(filter(None, asked)) if asked[1] in news else page.prompt)
        self._asked = asked
        if self._reading:
            self._put_cursor()

    def note(self, text: str, tone: str = "note") -> None:
        self._write(text)

    def narrate(self, text: str) -> None:
        self._write(text)

    def alert(self) -> None:
        if not self.scripted:
            print("\a", end="", flush=True)

    async def read(self) -> Line:
        if self._lines.empty():
            self._listen()
        self._put_cursor()
        self._reading = True
        try:
            line = await self._lines.get()
        finally:
            self._reading = False
        self._asked, self._cursor_waits = (), self._cursor_waits and self._input_ended
        return line

    def _listen(self) -> None:
        if not self._listening:
            self._listening = True
            # A daemon, because nothing can call off a read from a terminal.
            arguments = (asyncio.get_running_loop(), self._hear)
            threading.Thread(target=_read_line, args=arguments, daemon=True).start()

    def _hear(self, typed: str) -> None:
        self._listening, self._input_ended = False, not typed
        self._lines.put_nowait(Line(printable(typed).strip() if typed else EXIT_WORDS[0], time.monotonic()))
        if typed and not self.scripted:
            self._listen()  # at once, so that a line typed ahead is known to have come early

    def _put_cursor(self) -> None:
        if not (self.scripted or self._cursor_waits):
            print("> ", end="", flush=True)
            self._cursor_waits = True

    def _end_cursor_line(self) -> None:
        if self._cursor_waits:
            print()
            self._cursor_waits = False

    def _write(self, *lines: str) -> None:
        self._print("\n".join(_LABEL_IN_A_ROW.sub(_spelled, printable(line)) for line in lines))

    def _print(self, text: str) -> None:
        self._end_cursor_line()
        print(text, flush=True)


def _spelled(label: re.Match[str]) -> str:
    return card_name(parse_card(label[0])) + (", " if label[1] else "")


def _offers(page: Page) -> str:
    *others, last = [_offer(choice) for choice in page.choices] or [""]
    offers = f"Type {', '.join(others)} or {last}." if others else f"Type {last}." if last else ""
    if page.prompt and tuple(page.choices) == (BACK,):
        offers = "Or type back."
    enter = f"Enter alone: {page.enter.text.lower()}." if page.enter else ""
    sizes = [f"{size.text} {format_amount(size.amount)}" for size in page.slider.sizes] if page.slider else []
    return " ".join(filter(None, (offers, enter, f"Sizes: {'; '.join(sizes)}." * bool(sizes))))


def _offer(choice: Choice) -> str:
    if choice.needs:
        return f"{choice.command} ({choice.needs})"
    if choice.text.lower().startswith(choice.command):
        return choice.text.lower()
    return f"{choice.command} ({choice.text.lower()})"


def _read_line(loop: asyncio.AbstractEventLoop, hear: Callable[[str], None]) -> None:
    """Gives an empty string at the end of input."""
    line = ""
    # Unbuffered, since Python cannot shut down while a thread holds a buffer's lock.
    if sys.stdin and isinstance(sys.stdin.buffer, io.BufferedReader):
        with contextlib.suppress(OSError):
            data = sys.stdin.buffer.raw.readline(_LONGEST_LINE)
            if len(data) < _LONGEST_LINE:
                line = data.decode(sys.stdin.encoding, "replace").lstrip("\ufeff")
            else:
                print(f"A line has over {_LONGEST_LINE:,} bytes, so reading stops. Give one command a line.")
    with contextlib.suppress(RuntimeError):  # the program ended first
        loop.call_soon_threadsafe(hear, line)
