"""Lets a table's views through one step at a time, so that cards come as a dealer would give them."""

import time
from collections import deque

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from feltwork.display.pacing import Frame, frames
from feltwork.protocol import View

_FAR_BEHIND = 16  # frames


class Playback(QObject):
    shown = Signal(object)  # a Frame

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tempo = 1.0  # scales the pauses
        self.quick = False
        self.newest: View | None = None
        self._waiting: deque[tuple[Frame, float]] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show_next)

    def restart(self) -> None:
        """The next view is another table's, and is shown at once."""
        self._timer.stop()
        self._waiting.clear()
        self.newest = None

    def add(self, view: View) -> None:
        self._waiting.extend((frame, time.monotonic()) for frame in frames(self.newest, view))
        self.newest = view
        if not self._timer.isActive():
            self._show_next()

    def _show_next(self) -> None:
        while self._waiting:
            frame, arrived = self._waiting.popleft()
            self.shown.emit(replace(frame, view=_aged(frame.view, time.monotonic() - arrived)))
            if self._waiting and (pause := self._waiting[0][0].pause):
                hurry = 3 if self.quick or len(self._waiting) > _FAR_BEHIND else 1
                self._timer.start(round(1000 * pause * self.tempo / hurry))
                return


def _aged(view: View, seconds: float) -> View:
    """The clocks ran while the view waited its turn."""
    seats = [
        replace(seat, seconds_left=seat.seconds_left - seconds) if seat and seat.seconds_left else seat
        for seat in view.seats
    ]
    return replace(view, seats=tuple(seats))
