"""The discard tray, seen from the side. It has no scale: the decks are to be judged by eye."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from feltwork.desktop.widgets.painting import paint_text, paint_tray, painting
from feltwork.protocol.views import Tray

_WIDTH, _LABEL = 76, 20


class Discards(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(_WIDTH)
        self.show_tray(None)

    def show_tray(self, tray: Tray | None) -> None:
        self._tray = tray
        self.setAccessibleName(tray.text if tray else "")
        self.setVisible(tray is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._tray is None:
            return
        holder = QRectF(self.rect()).adjusted(8, 2, -8, -_LABEL)
        with painting(self) as painter:
            paint_tray(painter, holder, self._tray.filled)
            paint_text(painter, self._tray.label, QRectF(0, holder.bottom(), _WIDTH, _LABEL), 12, "#ffffff")
