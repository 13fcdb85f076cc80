"""The strip above a tournament's table: the level, its time left, the next blinds and the prizes."""

import time

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame

from feltwork.desktop.widgets.basic import button, column, label, row
from feltwork.display.night import tournament_lines
from feltwork.display.table import NO_VIEW
from feltwork.protocol import View


class TournamentBar(QFrame):
    asked = Signal()  # for the standings

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("box")
        self.setAccessibleName("Tournament")
        self.level, self.details = label("", "heading"), label(wrap=True)
        layout = row(column(self.level, self.details, spacing=0), button("Standings", self.asked.emit))
        layout.setStretch(0, 1)
        layout.setContentsMargins(12, 3, 6, 3)
        self.setLayout(layout)
        self._view, self._shown_at = NO_VIEW, 0.0
        self._timer = QTimer(self, interval=500)
        self._timer.timeout.connect(self._show_lines)
        self.hide()

    def show_view(self, view: View) -> None:
        self._view, self._shown_at = view, time.monotonic()
        self._show_lines()

    def _show_lines(self) -> None:
        lines = tournament_lines(self._view, time.monotonic() - self._shown_at)
        self.setVisible(bool(lines))
        if lines:
            self.level.setText(lines[0])
            self.details.setText("   ".join(line.replace(" ", "\xa0") + "." for line in lines[1:]))
            self._timer.start()
        else:
            self._timer.stop()
