"""A grid of squares that is small enough for the sidebar."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.painting import CENTRE
from feltwork.display.documents import squares_spoken
from feltwork.protocol.documents import Cell, Squares

_ROW = 17
_LETTERS = 11  # pixels


class SmallSquares(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._squares: Squares | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader can reach it

    def show_squares(self, squares: Squares | None) -> None:
        self._squares = squares
        self.setVisible(squares is not None)
        if squares:
            title, *rows = squares_spoken(squares.grids[0])
            self.setAccessibleName(title)
            self.setAccessibleDescription(" ".join(rows))
            self.setFixedHeight(_ROW * (len(rows) + 3))  # with the title, the columns' heads and the key
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._squares:
            return
        grid, font = self._squares.grids[0], self.font()
        font.setPixelSize(_LETTERS)
        width = self.width() / len(grid.columns)
        with QPainter(self) as painter:
            painter.setFont(font)
            _write(painter, grid.title, QRectF(0, 0, self.width(), _ROW))
            rows = [[Cell(head) for head in grid.columns], *grid.cells]
            for y, row in enumerate(rows, 1):
                for x, cell in enumerate(row):
                    _paint(painter, cell, QRectF(x * width, y * _ROW, width - 1, _ROW - 1))
            top, room = (len(rows) + 1) * _ROW + 2, self.width() / len(self._squares.legend)
            for at, key in enumerate(self._squares.legend):
                _paint(painter, key, QRectF(at * room, top, width - 1, _ROW - 2))
                _write(painter, key.meaning, QRectF(at * room + width + 3, top, room - width, _ROW - 2))


def _paint(painter: QPainter, cell: Cell, place: QRectF) -> None:
    if cell.colour or cell.name:
        painter.fillRect(place, QColor(theme.COLOURS[cell.colour] if cell.colour else theme.PANEL))
    painter.setPen(QColor(theme.INK if cell.colour else theme.COLOURS[""]))
    painter.drawText(place, CENTRE, cell.text)


def _write(painter: QPainter, text: str, place: QRectF) -> None:
    painter.setPen(QColor(theme.COLOURS[""]))
    painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, text)
