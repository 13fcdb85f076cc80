"""What the pages need of a terminal, whether it is a full screen or a stream of lines."""

# ruff: noqa: B027, N818  (a face may ignore what it has no use for, and to quit is no error)

import asyncio
import contextlib
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Iterator
from typing import Any, TypeAlias

from feltwork.terminal.page import Page

Script: TypeAlias = Callable[[], Coroutine[Any, Any, None]]

EXIT_WORDS = ("exit", "quit")
# Whatever a server or a file sends, it must not be able to drive the terminal.
_CONTROL_CODES = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")


def printable(text: str) -> str:
    return text.translate(_CONTROL_CODES)


class Quit(Exception):
    """The player wants to close the program."""


class Face(ABC):
    fills_screen = False  # so it paces a round, and a page hides the one before
    scripted = False  # its lines were written in advance

    def __init__(self) -> None:
        # Asked first on Ctrl+C. Unless it answers True, the program ends.
        self.on_interrupt: Callable[[], bool] = lambda: False
        self._script: asyncio.Task[None] | None = None

    @abstractmethod
    async def run(self, script: Script) -> None:
        """Take over the terminal for as long as the script lasts."""

    @abstractmethod
    def show(self, page: Page) -> None:
        """Turn to a page, or bring the one that is up to date."""

    @abstractmethod
    def note(self, text: str, tone: str = "note") -> None:
        """Say something that stays in view until the player's next line."""

    @abstractmethod
    async def read(self) -> str:
        """The player's next line. Cancelling the wait loses none."""

    @abstractmethod
    def alert(self) -> None: ...

    async def preview(self, page: Page) -> None:
        """Show a page before the program loads, and return once it can be seen."""
        self.show(page)

    def narrate(self, text: str) -> None:
        """Tell what a face that draws the table shows there."""

    def hush(self) -> None:
        """Take down the notes, which the table has overtaken."""

    def busy(self, text: str) -> None:
        """Say what takes time, until the next page is shown."""

    def copy(self, text: str) -> None:
        """Offer the text to the terminal's clipboard."""

    def interrupt(self) -> None:
        if not self.on_interrupt():
            self.stop()

    def stop(self) -> None:
        # Once only: a second Ctrl+C must not cut short the closing of the store.
        if self._script and not self._script.cancelling():
            self._script.cancel()

    async def _follow(self, script: Script) -> None:
        """Run the script until it ends or is stopped, and raise what it raised."""
        self._script = asyncio.create_task(script())
        with self._hearing_signals():
            await asyncio.wait([self._script])
        if not self._script.cancelled():
            with contextlib.suppress(Quit):
                self._script.result()

    @contextlib.contextmanager
    def _hearing_signals(self) -> Iterator[None]:
        loop = asyncio.get_running_loop()
        # Not `loop.add_signal_handler`, which Windows lacks.
        on_interrupt = signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(self.interrupt))
        on_terminate = signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(self.stop))
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, on_interrupt)
            signal.signal(signal.SIGTERM, on_terminate)
