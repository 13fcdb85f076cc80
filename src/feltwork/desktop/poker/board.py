"""An oval table with the viewer at the bottom. It is laid out at one fixed size, and scaled to fit."""

from decimal import Decimal

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QLabel, QSizePolicy

from feltwork.chips import Amount, format_amount
from feltwork.desktop.poker.own_cards import OwnCards
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.painting import (
    CENTRE,
    bold,
    paint_box,
    paint_chips,
    paint_tag,
    paint_text,
    painting,
)
from feltwork.desktop.widgets.seat import PLATE_TOP, SEAT_HEIGHT, SeatWidget
from feltwork.protocol import View

_WIDTH, _HEIGHT = 900, 590
_TABLE = QRectF(50, 62, 800, 478)
_SEAT_WIDTH = 200
_OWN_CARDS = QRectF(215, 372, 470, 144)
_POT = QPointF(_WIDTH / 2, 238)
_SUMMARY = QRectF(240, 232, 420, 72)
# Each place: the top centre of its seat, and where its bet lies.
_BOTTOM = ((450, 446), (450, 352))
_LOW_LEFT, _LOW_RIGHT = ((104, 290), (262, 336)), ((796, 290), (638, 336))
_HIGH_LEFT, _HIGH_RIGHT = ((140, 48), (270, 206)), ((760, 48), (630, 206))
_TOP = ((450, 4), (450, 176))
_TOP_LEFT, _TOP_RIGHT = ((300, 4), (330, 176)), ((600, 4), (570, 176))
_LEFT, _RIGHT = ((104, 200), (262, 336)), ((796, 200), (638, 336))
_PLACES = {
    2: (_BOTTOM, _TOP),
    3: (_BOTTOM, _HIGH_LEFT, _HIGH_RIGHT),
    4: (_BOTTOM, _LEFT, _TOP, _RIGHT),
    5: (_BOTTOM, _LEFT, _TOP_LEFT, _TOP_RIGHT, _RIGHT),
    6: (_BOTTOM, _LOW_LEFT, _HIGH_LEFT, _TOP, _HIGH_RIGHT, _LOW_RIGHT),
}


class PokerBoard(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(_WIDTH * 7 // 10, _HEIGHT * 7 // 10)
        self._view = View(game="draw", you=None, seats=())
        self.own_cards = OwnCards(self)
        self.seats = [SeatWidget(self) for _ in range(max(_PLACES))]  # from the bottom, clockwise

    def show_view(self, view: View) -> None:
        self._view, mine = view, view.mine
        closed = bool(view.table and view.table.closed)
        for place, widget in enumerate(self.seats):
            seat = view.seats[self._seat_at(place)] if place < len(view.seats) else None
            widget.setVisible(seat is not None or (place < len(view.seats) and not closed))
            widget.show_seat(seat, cards_elsewhere=place == 0 and mine is not None)
        cards = mine.hands[0].cards if mine and mine.hands else ()
        dealt = [event.cards for event in view.events if event.kind == "deal" and event.seat == view.you]
        self.own_cards.show_cards(
            cards,
            set(cards) - set(dealt[0]) if dealt else set(),
            choosing=view.option("discard") is not None,
            folded=mine is not None and not mine.playing,
        )
        pots = [f"{pot.text}: {format_amount(pot.amount)}" for pot in view.pots]
        self.setAccessibleName(view.summary or ", ".join(pots) or f"Pot: {format_amount(view.pot)}")
        self._arrange()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self._view
        with painting(self) as painter:
            painter.translate(self._origin)
            painter.scale(self._scale, self._scale)
            _paint_table(painter, view.table.felt if view.table and not view.summary else ())
            if view.summary:
                _paint_summary(painter, view.summary)
            else:
                _paint_pots(painter, view)
            for place, (top, bet) in enumerate(_PLACES.get(len(view.seats), ())):
                seat = view.seats[self._seat_at(place)]
                if seat and (chips := _won(view, self._seat_at(place)) or seat.bet):
                    paint_chips(painter, chips, QPointF(*bet), 32)
                if seat and seat.first:
                    paint_tag(painter, "First", _by_the_plate(*top), 11, (theme.PAPER, theme.INK))

    @property
    def _scale(self) -> float:
        return min(self.width() / _WIDTH, self.height() / _HEIGHT)

    @property
    def _origin(self) -> QPointF:
        return QPointF(self.width() - _WIDTH * self._scale, self.height() - _HEIGHT * self._scale) / 2

    def _seat_at(self, place: int) -> int:
        return (place + (self._view.you or 0)) % len(self._view.seats)

    def _arrange(self) -> None:
        self.own_cards.setGeometry(self._on_screen(_OWN_CARDS))
        for widget, ((x, y), _) in zip(self.seats, _PLACES.get(len(self._view.seats), ()), strict=False):
            widget.setGeometry(self._on_screen(QRectF(x - _SEAT_WIDTH / 2, y, _SEAT_WIDTH, SEAT_HEIGHT)))

    def _on_screen(self, box: QRectF) -> QRect:
        return QRectF(self._origin + box.topLeft() * self._scale, box.size() * self._scale).toRect()


def _by_the_plate(x: int, y: int) -> QPointF:
    """Beside a seat in the middle, and under the outer end of any other: no card or chip lies there."""
    if x == _WIDTH // 2:
        return QPointF(x + _SEAT_WIDTH / 2 + 20, y + PLATE_TOP + 22)
    return QPointF(x + (60 if x > _WIDTH / 2 else -60), y + SEAT_HEIGHT + 12)


def _paint_table(painter: QPainter, lettering: tuple[str, ...]) -> None:
    wood = QLinearGradient(_TABLE.topLeft(), _TABLE.bottomLeft())
    wood.setStops([(0, QColor("#7a4a26")), (1, QColor("#3f2311"))])
    felt = QRadialGradient(_TABLE.center(), _TABLE.width() * 0.55)
    felt.setStops([(0, QColor(theme.FELT)), (0.55, QColor("#1c7a22")), (1, QColor("#0f5018"))])
    paint_box(painter, _TABLE.adjusted(-3, 4, 3, 12), _TABLE.height() / 2, "#70000000")
    for brush, inset in ((wood, 0), (QColor("#24130a"), 20), (felt, 23)):
        oval = _TABLE.adjusted(inset, inset, -inset, -inset)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush)
        painter.drawRoundedRect(oval, oval.height() / 2, oval.height() / 2)
    line = _TABLE.adjusted(42, 42, -42, -42)
    paint_box(painter, line, line.height() / 2, edge="#50f2cd6b", width=1.5)
    painter.setPen(QColor("#b0fbe9b0"))
    for index, text in enumerate(lettering):
        font = QFont("serif")
        font.setPixelSize(12 if index else 19)
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 2.5)
        painter.setFont(font)
        painter.drawText(QRectF(0, 284 + 23 * index, _WIDTH, 26), CENTRE, text.upper())


def _won(view: View, seat: int) -> Amount:
    wins = [event.amount for event in view.events if event.kind == "win" and event.seat == seat]
    return sum(filter(None, wins), Decimal(0))


def _paint_summary(painter: QPainter, summary: str) -> None:
    flags = CENTRE | Qt.TextFlag.TextWordWrap
    for size in (17, 14, 12, 10):
        painter.setFont(bold(size))
        text = painter.boundingRect(_SUMMARY, flags, summary)
        if text.height() <= _SUMMARY.height():
            break
    paint_box(painter, text.adjusted(-16, -9, 16, 9), 12, "#d8101a15", theme.GOLD)
    painter.setPen(QColor(theme.PAPER))
    painter.drawText(_SUMMARY, flags, summary)


def _paint_pots(painter: QPainter, view: View) -> None:
    pots = [(pot.text, pot.amount) for pot in view.pots] or [("Pot", view.pot)] * bool(view.pot)
    for index, (name, amount) in enumerate(pots):
        centre = _POT + QPointF((index - (len(pots) - 1) / 2) * min(130, 480 / len(pots)), 0)
        paint_chips(painter, amount, centre, 40 if len(pots) == 1 else 30)
        paint_text(painter, name, QRectF(centre.x() - 50, centre.y() + 19, 100, 18), 13, theme.PAPER)
