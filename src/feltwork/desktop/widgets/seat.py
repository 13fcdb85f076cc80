"""One seat at a table of several: its cards above a name plate."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from feltwork.chips import format_amount
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.clock import Clock
from feltwork.desktop.widgets.hands import HandsWidget, in_words, lay_out
from feltwork.desktop.widgets.painting import paint_box, paint_chips, paint_tag, paint_text, painting
from feltwork.protocol import BOT_LEVELS, Hand, Seat

# It is drawn this high, and scaled to the widget.
SEAT_HEIGHT = 140
PLATE_TOP = 92
_WIDEST_PLATE = 184
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight


def tag_colours(hand: Hand) -> tuple[str, str]:
    if hand.bust or hand.outcome in ("lose", "surrender"):
        return theme.ALARM, theme.PAPER
    if hand.active or hand.outcome in ("win", "blackjack"):
        return theme.GOLD, theme.INK
    return theme.NIGHT, theme.PAPER


class SeatWidget(HandsWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.seat: Seat | None = None
        self.clock = Clock(self)
        self.clock.ticked.connect(self.update)
        self._chips, self._cards_elsewhere = True, False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_seat(self, seat: Seat | None, *, chips: bool = True, cards_elsewhere: bool = False) -> None:
        self.seat, self._chips, self._cards_elsewhere = seat, chips, cards_elsewhere
        self.show_hands(seat.hands if seat else ())
        self.clock.set(seat.seconds_left if seat else None)
        self.setAccessibleName(_in_words(seat, chips) if seat else "Open seat")

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.height() / SEAT_HEIGHT
        width = self.width() / scale
        plate = QRectF(0, PLATE_TOP, min(width - 4, _WIDEST_PLATE), SEAT_HEIGHT - PLATE_TOP - 2)
        plate.moveLeft((width - plate.width()) / 2)
        with painting(self, scale) as painter:
            if self.seat is None:
                paint_box(painter, plate, 10, "#f0123d20", "#50ffffff")
                paint_text(painter, "Open seat", plate, 12, "#d0ffffff")
                return
            places = lay_out(self.hands, QRectF(4, 2, width - 8, 80), 80, spread=0.48)
            if not self._cards_elsewhere:
                self.paint_hands(painter, places)
            if not places and (bet := sum(hand.bet for hand in self.seat.hands)):
                paint_chips(painter, bet, QPointF(width / 2, PLATE_TOP - 24), 32)
            self._paint_plate(painter, self.seat, plate)
            for hand, boxes in zip(self.hands, places, strict=True):
                text = hand.text + (
                    f" · bet {format_amount(hand.bet)}" if hand.bet and len(places) == 1 else ""
                )
                if hand.text:
                    centre = QPointF(boxes[0].united(boxes[-1]).center().x(), PLATE_TOP - 12)
                    paint_tag(painter, text, centre, 12, tag_colours(hand), width / len(places))

    def _paint_plate(self, painter: QPainter, seat: Seat, plate: QRectF) -> None:
        won = seat.outcome == "win"
        edge = theme.GOLD if seat.to_act else theme.GAIN if won else theme.EDGE
        paint_box(painter, plate, 10, theme.NIGHT, edge, 3 if seat.to_act or won else 1)
        upper = QRectF(plate.left() + 9, plate.top() + 4, plate.width() - 18, 20)
        lower = upper.translated(0, 19)
        role = seat.bot or ("host" if seat.host else "")
        if self.clock.seconds is not None:
            colours = (theme.ALARM, theme.PAPER) if self.clock.short else (theme.GOLD, theme.INK)
            paint_tag(
                painter,
                f"{self.clock.seconds} s",
                QPointF(upper.right() - 17, upper.center().y()),
                11,
                colours,
            )
        else:
            paint_text(painter, role, upper, 10, theme.FADED, _RIGHT)
        name = upper.adjusted(0, 0, -42 if role or self.clock.seconds is not None else 0, 0)
        paint_text(painter, seat.name, name, 13, theme.PAPER if seat.playing or won else theme.FADED, _LEFT)
        note, colour = _note(seat)
        split = lower.width() * (1 if not note else 0.5 if len(note) < 8 else 0.38) if self._chips else 0
        if self._chips:
            stack = QRectF(lower.left(), lower.top(), split, lower.height())
            paint_text(painter, format_amount(seat.stack), stack, 13, theme.GOLD, _LEFT)
        paint_text(painter, note, lower.adjusted(split, 0, 0, 0), 12, colour, _RIGHT)


def _note(seat: Seat) -> tuple[str, str]:
    if seat.net and seat.status not in ("Sitting out", "Left"):
        return format_amount(seat.net, signed=True), theme.GAIN if seat.net > 0 else theme.LOSS
    return seat.status or (seat.outcome or "").capitalize(), theme.FADED


def _in_words(seat: Seat, chips: bool) -> str:
    facts = (
        seat.name,
        seat.bot and "computer player",
        seat.bot in BOT_LEVELS and seat.bot,
        seat.host and "host",
        chips and f"{format_amount(seat.stack)} chips",
        seat.bet and f"bet {format_amount(seat.bet)}",
        _note(seat)[0],
        seat.to_act and "to act",
        in_words(seat.hands),
    )
    return ", ".join(fact for fact in facts if isinstance(fact, str) and fact)
