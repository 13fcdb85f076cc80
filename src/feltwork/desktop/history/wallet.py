"""The wallet over time, as a line."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel

from feltwork.chips import format_amount
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.painting import paint_box, paint_text, painting
from feltwork.protocol.history import HistoryTotals, WalletPoint

_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_PLAY, _REBUY = QPen(QColor(theme.GOLD), 2), QPen(QColor(theme.LOSS), 3, Qt.PenStyle.DotLine)


class WalletChart(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(320, 130)
        self._points: tuple[WalletPoint, ...] = ()

    def show_totals(self, totals: HistoryTotals) -> None:
        self._points = totals.wallet
        self.setAccessibleName(totals.wallet_text)
        self.setVisible(bool(totals.wallet))
        self.update()

    @property
    def rebuys(self) -> list[WalletPoint]:
        """The first point after each rebuy. Unmarked, its rise would look like a win."""
        return [point for before, point in pairwise(self._points) if point.rebought > before.rebought]

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._points:
            return
        plot = QRectF(self.rect()).adjusted(70, 16, -14, -26)
        first, last = self._points[0], self._points[-1]
        low, high = min(point.wallet for point in self._points), max(point.wallet for point in self._points)

        def place(point: WalletPoint) -> QPointF:
            across = (point.number - first.number) / max(last.number - first.number, 1)
            up = float((point.wallet - low) / (high - low)) if high > low else 0.5
            return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

        rebuys = self.rebuys
        line = [place(point) for point in self._points]
        with painting(self) as painter:
            paint_box(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, theme.NIGHT, theme.EDGE)
            for wallet in {low, high}:
                y = place(WalletPoint(first.number, wallet)).y()
                paint_text(painter, format_amount(wallet), QRectF(4, y - 8, 58, 16), 11, theme.FADED, _RIGHT)
            under = QRectF(plot.left(), plot.bottom() + 6, plot.width(), 16)
            paint_text(painter, "Wallet", under, 11, theme.FADED, _LEFT)
            paint_text(painter, f"after round {last.number:,}", under, 11, theme.FADED, _RIGHT)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("#28f2cd6b"))
            painter.drawPolygon(QPolygonF([plot.bottomLeft(), *line, plot.bottomRight()]))
            painter.setPen(QPen(QColor(theme.EDGE), 1, Qt.PenStyle.DashLine))
            painter.drawLine(line[0], QPointF(plot.right(), line[0].y()))
            for start, end in pairwise(self._points):
                painter.setPen(_REBUY if end in rebuys else _PLAY)
                painter.drawLine(place(start), place(end))
            if last.rebought:
                paint_text(
                    painter, f"Dotted: rebuys of {format_amount(last.rebought)}", under, 11, theme.LOSS
                )
