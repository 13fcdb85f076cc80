"""The discard tray, seen from the side. It has no scale: the decks are to be judged by eye."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from feltwork.desktop.widgets.painting import paint_box, paint_text, painting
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
            paint_box(painter, holder, 2, "#30000000", "#80ffffff", 1.5)
            paint_box(
                painter, holder.adjusted(3, holder.height() * (1 - self._tray.filled), -3, 0), 0, "#f4efe1"
            )
            paint_text(painter, self._tray.label, QRectF(0, holder.bottom(), _WIDTH, _LABEL), 12, "#ffffff")
