"""A seat's clock, which counts down between views."""

import math
import time

from PySide6.QtCore import QObject, QTimer, Signal


class Clock(QObject):
    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ends: float | None = None
        self._timer = QTimer(self, interval=200)
        self._timer.timeout.connect(self.ticked)

    def set(self, seconds_left: float | None) -> None:
        if seconds_left is None:
            self._ends = None
            self._timer.stop()
        else:
            self._ends = time.monotonic() + seconds_left
            self._timer.start()
        self.ticked.emit()

    @property
    def seconds(self) -> int | None:
        return None if self._ends is None else max(0, math.ceil(self._ends - time.monotonic()))
