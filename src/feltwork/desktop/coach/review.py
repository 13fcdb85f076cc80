"""The review of a poker session."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QComboBox, QLabel, QListWidget, QWidget

from feltwork.cards import card_label
from feltwork.chips import format_amount
from feltwork.client import Client
from feltwork.client.preferences import Choices
from feltwork.desktop.dialogs.base import RoomDialog
from feltwork.desktop.history.replay import ReplayDialog
from feltwork.desktop.session import Session
from feltwork.desktop.tasks import answer
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.basic import Listing, announce, button, column, container, label, row
from feltwork.desktop.widgets.painting import paint_box, paint_text, painting
from feltwork.display.past_rounds import session_text
from feltwork.display.table import THINKING
from feltwork.protocol.coach import Curve, Mistake, SessionReview

_STROKES = ((theme.GOLD, Qt.PenStyle.SolidLine), (theme.BLIND, Qt.PenStyle.DashLine))
_KEY_WIDTH = 190


class ReviewDialog(RoomDialog):
    def __init__(self, parent: QWidget, session: Session, client: Client, choices: Choices) -> None:
        super().__init__(parent, "Poker review", session)
        self._client, self._choices, self._review = client, choices, SessionReview("")
        self.sessions, self.decisions, self._chart = QComboBox(), QListWidget(), _Curves()
        self.sessions.setAccessibleName("Session")
        self.sessions.activated.connect(lambda at: self.run(self._load(self._review.sessions[at].id)))
        self._story, self._verdict = label(THINKING, "heading", wrap=True), label(wrap=True)
        self.decisions.setAccessibleName("Costliest decisions")
        self.decisions.setWordWrap(True)
        self.decisions.setSpacing(3)
        self.decisions.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.decisions.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.decisions.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so lines wrap once
        self.decisions.itemDoubleClicked.connect(lambda: self.run(self._open()))
        self._see = button("See the decision", lambda: self.run(self._open()), "primary")
        self._see.setDefault(True)
        self.numbers, self._notes = Listing("Numbers", ()), label("", "aside", wrap=True)
        halves = row(self._chart, column(self._verdict, self.decisions, self._see), spacing=16)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        findings = column(self.sessions, halves, self.numbers, self._notes)
        findings.setStretch(1, 1)
        self._findings = container(findings)
        self.arrange(self._story, self._findings, stretch=self._findings)
        self._findings.hide()
        self.run(self._load(None))

    async def _load(self, wanted: int | None) -> None:
        self._story.setText(THINKING)
        review = self._review = await self.session.background(self._client.coach.poker_review(wanted))
        self._story.setText(review.text)
        announce(self, review.text)
        if not review.sessions:
            return
        self.sessions.clear()
        self.sessions.addItems([session_text(one) for one in review.sessions])
        self.sessions.setCurrentIndex([one.id for one in review.sessions].index(review.id))
        self._chart.show_curves(review.curves)
        self._verdict.setText(review.verdict)
        self.decisions.clear()
        self.decisions.addItems([_told(mistake) for mistake in review.costliest])
        self.decisions.setCurrentRow(0)
        self._see.setEnabled(bool(review.costliest))
        grid = review.grids[0]
        self.numbers.clear()
        self.numbers.show_headings(grid.columns)
        for cells in grid.rows:
            self.numbers.add(*cells)
        self.numbers.setFixedHeight(self.numbers.sizeHintForRow(0) * len(grid.rows) + 44)
        self._notes.setText(" ".join((*grid.legend, *review.notes)))
        if self._findings.isHidden():
            self._findings.show()
            self.resize(1000, 740)
            self.decisions.setFocus()

    async def _open(self) -> None:
        mistake = self._review.costliest[self.decisions.currentRow()]
        past = await self.session.background(self._client.history.round(mistake.number))
        await answer(ReplayDialog(self, past, self._choices, mistake))


def _told(mistake: Mistake) -> str:
    cards = (" ".join(map(card_label, some)) for some in (mistake.hand, mistake.board) if some)
    return f"{' on '.join(cards)}. {mistake.text}"


class _Curves(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(320, 170)
        self._curves: tuple[Curve, ...] = ()

    def show_curves(self, curves: tuple[Curve, ...]) -> None:
        self._curves = curves
        self.setAccessibleName(". ".join(f"{curve.label}: {curve.text}" for curve in curves))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = QRectF(self.rect()).adjusted(70, 16, -14, -34)
        amounts = [amount for curve in self._curves for amount in curve.amounts]
        low, high = min(amounts), max(amounts)

        def height_of(amount: float) -> float:
            return plot.bottom() - plot.height() * (amount - float(low)) / float(high - low or 1)

        with painting(self) as painter:
            paint_box(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, theme.NIGHT, theme.EDGE)
            for level in {low, high}:
                box, text = QRectF(4, height_of(float(level)) - 8, 58, 16), format_amount(level, signed=True)
                paint_text(painter, text, box, 11, theme.FADED, Qt.AlignmentFlag.AlignRight)
            painter.setPen(QColor(theme.EDGE))
            painter.drawLine(QPointF(plot.left(), height_of(0)), QPointF(plot.right(), height_of(0)))
            for at, (curve, (colour, style)) in enumerate(zip(self._curves, _STROKES, strict=True)):
                step, key = (
                    plot.width() / (len(curve.amounts) - 1),
                    QPointF(16 + at * _KEY_WIDTH, plot.bottom() + 19),
                )
                painter.setPen(QPen(QColor(colour), 2, style))
                points = enumerate(map(float, curve.amounts))
                painter.drawPolyline([QPointF(plot.left() + x * step, height_of(y)) for x, y in points])
                painter.drawLine(key, key + QPointF(22, 0))
                box = QRectF(key.x() + 28, key.y() - 9, _KEY_WIDTH, 18)
                paint_text(
                    painter, f"{curve.label} {curve.text}", box, 12, colour, Qt.AlignmentFlag.AlignLeft
                )
