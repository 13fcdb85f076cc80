"""A row that wraps as words do. Qt has no such layout."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

_GAP = 10


class WrappingRow(QWidget):
    def __init__(self, parts: Sequence[QWidget]) -> None:
        super().__init__()
        self._parts = parts
        for part in parts:
            part.setParent(self)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.y() + place.height() for place in self._places(width)), default=0)

    def minimumSizeHint(self) -> QSize:
        size = QSize(0, 0)
        for part in self._parts:
            size = size.expandedTo(part.sizeHint())
        return size

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for part, place in zip(self._parts, self._places(self.width()), strict=True):
            part.setGeometry(place)

    def _places(self, width: int) -> list[QRect]:
        places, x, y, height = [], 0, 0, self.minimumSizeHint().height()
        for part in self._parts:
            size = QSize(part.sizeHint().width(), height)
            if x and x + size.width() > width:
                x, y = 0, y + height + _GAP
            places.append(QRect(QPoint(x, y), size))
            x += size.width() + _GAP
        return places
