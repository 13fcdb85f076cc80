"""Runs the pages' script beside the Textual application, and ends each when the other ends."""

import asyncio
import os
import sys
from typing import TYPE_CHECKING

from rich.theme import Theme

from feltwork.errors import FeltworkError
from feltwork.terminal.drawing import palette
from feltwork.terminal.face import Face, Line, Script
from feltwork.terminal.page import ESCAPE, Choice, Page
from feltwork.terminal.screen.app import TerminalApp

if TYPE_CHECKING:
    from feltwork.client.preferences import Choices

_STOP = Choice(ESCAPE, "Stop", "Esc")


class ScreenFace(Face):
    fills_screen = True

    def __init__(self) -> None:
        super().__init__()
        self._lines: asyncio.Queue[Line] = asyncio.Queue()
        self.app = TerminalApp(self, self._hear)
        self._is_working = False
        self.app.console.push_theme(Theme(palette.TWO_COLOURS | palette.DOCUMENTS))

    async def run(self, script: Script) -> None:
        async def direct() -> None:
            await self.app.started.wait()
            try:
                await self._follow(script)
            finally:
                if not sys.stdin.isatty():
                    os._exit(1)  # the store is closed, and there is no screen left to tidy
                self.app.exit()

        director, watch = asyncio.create_task(direct()), asyncio.create_task(self._end_with_the_terminal())
        await self.app.run_async()
        watch.cancel()
        if self.app.return_code:
            raise FeltworkError("The screen could not be drawn. Try: feltwork terminal --plain")
        await director

    async def preview(self, page: Page) -> None:
        painted = asyncio.Event()
        self.show(page)
        self.app.call_later(self.app.call_after_refresh, painted.set)
        await painted.wait()

    def show(self, page: Page) -> None:
        self._is_working = False
        self.app.turn_to(page)

    def note(self, text: str, tone: str = "note") -> None:
        self.app.add_note(text, tone)

    async def read(self) -> Line:
        line = await self._lines.get()
        self.app.notes.clear()
        return line

    def clear_notes(self) -> None:
        self.app.notes.clear()

    def working(self, text: str, share: float = 0) -> None:
        self._is_working, prompt = True, f"{text} {share:.0%} done." if share else text
        self.app.turn_to(
            self.app.line.page._replace(prompt=prompt, tone="quiet", choices=(_STOP,), enter=None)
        )

    def restore(self, text: str) -> None:
        self.app.line.restore(text)
        self.app.redraw()

    def alert(self) -> None:
        self.app.bell()

    def copy(self, text: str) -> None:
        self.app.copy_to_clipboard(text)
        self.note("Copied, if your terminal allows that. If not, hold Shift and select it.")

    def use(self, choices: "Choices") -> None:
        self.app.line.quick_keys = choices.quick_keys
        self.app.console.push_theme(
            Theme(palette.FOUR_COLOURS if choices.four_colours else palette.TWO_COLOURS)
        )
        self.app.redraw()

    def _hear(self, line: Line) -> None:
        """Long work takes Esc, and drops an impatient Enter, which would start it again when it ends."""
        if self._is_working and self._work and line.text == ESCAPE:
            self._work.cancel()
        elif line.text or not self._is_working:
            self._lines.put_nowait(line)

    async def _end_with_the_terminal(self) -> None:
        """Where no hang-up signal comes, Textual would go on reading a closed terminal for ever."""
        while True:
            await asyncio.sleep(0.5)
            if not sys.stdin.isatty():
                self.stop()
