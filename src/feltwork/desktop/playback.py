"""Plays a table's views one step at a time, so that cards appear at a dealer's pace."""

import time
from collections import deque

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from feltwork.display.pacing import RESULT_SECONDS, Frame, frames
from feltwork.protocol import View

_FAR_BEHIND = 16  # frames


class Playback(QObject):
    shown = Signal(object)  # a Frame

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tempo = 1.0  # scales the pauses
        self.result_seconds = RESULT_SECONDS
        self.quick = False
        self.newest: View | None = None
        self._waiting: deque[tuple[Frame, float]] = deque()
        self._on_screen: View | None = None
        self._result_timer = QTimer(self, singleShot=True)
        self._result_timer.timeout.connect(self._resume)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show_next)

    def restart(self) -> None:
        """The next view is another table's, and is shown at once."""
        self._timer.stop()
        self._result_timer.stop()
        self._waiting.clear()
        self.newest = self._on_screen = None

    def add(self, view: View) -> None:
        self._waiting.extend((frame, time.monotonic()) for frame in frames(self.newest, view))
        self.newest = view
        self._resume()

    def release_result(self) -> None:
        """The player has moved on, so the last result need not stay."""
        self._result_timer.stop()
        self._resume()

    def _resume(self) -> None:
        if not self._timer.isActive():
            self._show_next()

    def _show_next(self) -> None:
        while self._waiting:
            before = self._on_screen
            if before and self._result_timer.isActive() and self._waiting[0][0].view.number != before.number:
                self._keep_result(before, self._waiting[-1][0].view)
                return
            frame, arrived = self._waiting.popleft()
            self._on_screen = frame.view
            if before and frame.view.over and not before.over and _is_shared(frame.view):
                self._result_timer.start(round(1000 * self.result_seconds))
            self.shown.emit(replace(frame, view=_aged(frame.view, time.monotonic() - arrived)))
            if self._waiting and (pause := self._waiting[0][0].pause):
                hurry = 3 if self.quick or len(self._waiting) > _FAR_BEHIND else 1
                self._timer.start(round(1000 * pause * self.tempo / hurry))
                return

    def _keep_result(self, result: View, newest: View) -> None:
        """The player can bet meanwhile. Any other move waits until its cards are shown."""
        options = newest.options if result.option("bet") and newest.option("bet") else ()
        self.shown.emit(Frame(replace(result, turn=newest.turn, options=options)))


def _is_shared(view: View) -> bool:
    return bool(view.table and not view.table.private)


def _aged(view: View, seconds: float) -> View:
    """Take off the clocks the time that the view spent in the queue."""
    seats = [
        replace(seat, seconds_left=seat.seconds_left - seconds) if seat and seat.seconds_left else seat
        for seat in view.seats
    ]
    return replace(view, seats=tuple(seats))
