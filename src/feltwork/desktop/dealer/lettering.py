"""The middle of a dealer's table: the rules, printed in arcs on the cloth, or else the round's result."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from feltwork.chips import format_amount
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.painting import CENTRE, paint_box, painting, serif
from feltwork.protocol import View

_HEIGHT = 72  # before scaling
_RADIUS = 1100
_LINES = ((22, "#f2cd6b", 40), (13, "#c0fbe9b0", 64))  # the size, colour and baseline of each
_TONES = {"win": theme.GOLD, "lose": theme.LOSS}


class Lettering(QLabel):
    """A label, so that screen readers read out its accessible name."""

    def __init__(self) -> None:
        super().__init__()
        self.result, self._tone = "", theme.PAPER
        self._lines: tuple[str, ...] = ()

    def show_view(self, view: View) -> None:
        mine = view.mine
        self._lines = view.table.felt if view.table else ()
        self._tone = _TONES.get((mine and mine.outcome) or "", theme.PAPER)
        self.result = _result(view)
        self.setAccessibleName(self.result or ". ".join(self._lines))
        self.setFixedHeight(_HEIGHT if len(view.seats) <= 1 else _HEIGHT * 2 // 3)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.height() / _HEIGHT
        middle = self.width() / scale / 2
        with painting(self, scale) as painter:
            if self.result:
                _paint_plaque(painter, self.result, self._tone, QPointF(middle, _HEIGHT / 2))
                return
            for text, (size, colour, baseline) in zip(self._lines, _LINES, strict=False):
                painter.setFont(serif(size))
                painter.setPen(QColor(colour))
                _paint_arc(painter, text.upper(), QPointF(middle, baseline))


def _result(view: View) -> str:
    if not (view.headline and view.mine and (net := view.mine.net)):
        return view.headline
    says_which_way = view.headline.startswith("You")
    return f"{view.headline} {format_amount(abs(net)) if says_which_way else format_amount(net, signed=True)}"


def _paint_plaque(painter: QPainter, text: str, colour: str, centre: QPointF) -> None:
    painter.setFont(serif(28))
    plaque = QRectF(0, 0, QFontMetricsF(painter.font()).horizontalAdvance(text) + 64, 54)
    plaque.moveCenter(centre)
    paint_box(painter, plaque, 27, "#e8101a15", colour, 1.5)
    painter.setPen(QColor(colour))
    painter.drawText(plaque, CENTRE, text)


def _paint_arc(painter: QPainter, text: str, lowest: QPointF) -> None:
    """Letter by letter, on a circle around the dealer."""
    widths = [QFontMetricsF(painter.font()).horizontalAdvance(letter) + 2.5 for letter in text]
    along = -sum(widths) / 2
    for letter, width in zip(text, widths, strict=True):
        painter.save()
        painter.translate(lowest.x(), lowest.y() - _RADIUS)
        painter.rotate(-math.degrees((along + width / 2) / _RADIUS))
        painter.drawText(QPointF(-width / 2, _RADIUS), letter)
        painter.restore()
        along += width
