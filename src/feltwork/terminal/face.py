"""What the pages need of a terminal, whether it is a full screen or a stream of lines."""

# ruff: noqa: B027, N818  (a face may ignore what it has no use for, and to quit is no error)

import asyncio
import contextlib
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

from feltwork.stopping import stop_signals
from feltwork.terminal.page import Page

if TYPE_CHECKING:
    from feltwork.client.preferences import Choices

Script: TypeAlias = Callable[[], Coroutine[Any, Any, None]]
_Result = TypeVar("_Result")

EXIT_WORDS = ("exit", "quit")
# Whatever a server or a file sends, it must not be able to drive the terminal.
_CONTROL_CODES = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")


def printable(text: str) -> str:
    return text.translate(_CONTROL_CODES)


class Line(NamedTuple):
    """What the player typed, pressed or clicked."""

    text: str
    at: float  # by `time.monotonic`
    clicked: bool = False


class Quit(Exception):
    """The player wants to close the program."""


class Face(ABC):
    fills_screen = False  # if so, rounds are shown step by step, and a page replaces the last
    scripted = False  # its lines were written in advance, as in a pipe

    def __init__(self) -> None:
        # Asked first on Ctrl+C. Unless it answers True, the program ends.
        self.on_interrupt: Callable[[], bool] = lambda: False
        self._script: asyncio.Task[None] | None = None
        self._work: asyncio.Task[Any] | None = None

    @abstractmethod
    async def run(self, script: Script) -> None:
        """Take over the terminal for as long as the script lasts."""

    @abstractmethod
    def show(self, page: Page) -> None:
        """Turn to a page, or update the one that is showing."""

    @abstractmethod
    def note(self, text: str, tone: str = "note") -> None:
        """Say something that stays in view until the player's next line."""

    @abstractmethod
    async def read(self) -> Line:
        """The player's next line. Cancelling the wait loses none."""

    @abstractmethod
    def alert(self) -> None: ...

    async def preview(self, page: Page) -> None:
        """Show a page before the program loads, and return once it can be seen."""
        self.show(page)

    def narrate(self, text: str) -> None:
        """Put an event at the table into words. A face that draws the table has no need to."""

    def clear_notes(self) -> None:
        """Take down the notes, which are out of date."""

    def working(self, text: str, share: float = 0) -> None:
        """Say what `stoppable` work is doing, until the next page is shown."""

    def restore(self, text: str) -> None:
        """Put back a line that could not be sent, so that it need not be typed again."""

    def copy(self, text: str) -> None:
        """Offer the text to the terminal's clipboard, or else write it out to be selected."""
        for line in filter(None, text.splitlines()):
            self.narrate(line)

    def use(self, choices: "Choices") -> None:
        """Take up the player's choices of suit colours and of quick keys."""

    async def stoppable(self, work: Coroutine[None, None, _Result]) -> asyncio.Task[_Result]:
        """Ctrl+C stops long work, and not the program. Returns the task, once it has ended either way."""
        task = self._work = asyncio.create_task(work)
        usual, self.on_interrupt = self.on_interrupt, task.cancel
        try:
            await asyncio.wait([task])
        finally:
            self.on_interrupt = usual
            task.cancel()
        return task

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
        before = {
            one: signal.signal(one, lambda *_: loop.call_soon_threadsafe(self.stop)) for one in stop_signals()
        }
        before[signal.SIGINT] = signal.signal(
            signal.SIGINT, lambda *_: loop.call_soon_threadsafe(self.interrupt)
        )
        try:
            yield
        finally:
            for one, handler in before.items():
                signal.signal(one, handler)
