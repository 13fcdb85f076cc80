"""One seat at a table of several: its cards above a name plate."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from feltwork.chips import format_amount
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.clock import Clock
from feltwork.desktop.widgets.hands import CORNER_INDEX, LARGE_INDEX, HandsWidget, in_words, lay_out
from feltwork.desktop.widgets.look import Look
from feltwork.desktop.widgets.painting import (
    paint_box,
    paint_chips,
    paint_tag,
    paint_text,
    painting,
    text_width,
)
from feltwork.display.ring import gist
from feltwork.display.table import HURRY_SECONDS
from feltwork.protocol import BOT_LEVELS, Hand, Seat

_PLATE_HEIGHT, _WIDEST_PLATE = 44, 184
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
# On the plate, and for screen readers.
_BLINDS = {"small": ("SB", "small blind"), "big": ("BB", "big blind"), "straddle": ("STR", "straddle")}


def tag_colours(hand: Hand) -> tuple[str, str]:
    if hand.bust or hand.outcome in ("lose", "surrender"):
        return theme.ALARM, theme.PAPER
    if hand.active or hand.outcome not in (None, "push"):
        return theme.GOLD, theme.INK
    return theme.NIGHT, theme.PAPER


class SeatWidget(HandsWidget):
    def __init__(self, height: int, parent: QWidget | None = None) -> None:
        """It is drawn `height` high, and scaled to the widget."""
        super().__init__(parent)
        self.seat: Seat | None = None
        self.chance: int | None = None  # in percent, while an all-in's board is dealt
        self.clock = Clock(self)
        self.clock.ticked.connect(self.update)
        self._height, self._chips, self._cards_elsewhere = height, True, False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_seat(
        self,
        seat: Seat | None,
        look: Look,
        *,
        chips: bool = True,
        button: bool = False,
        cards_elsewhere: bool = False,
    ) -> None:
        self.seat, self._chips, self._cards_elsewhere = seat, chips, cards_elsewhere
        self.show_chance(None)
        self.show_hands(seat.hands if seat else (), look)
        self.clock.set(seat.seconds_left if seat else None)
        empty = "Open seat, with the button" if button else "Open seat"
        self.setAccessibleName(self._in_words(seat, button) if seat else empty)

    def show_chance(self, percent: int | None) -> None:
        """It goes when the seat is next shown."""
        self.chance = percent
        self.setAccessibleDescription("" if percent is None else f"{percent}% chance")
        self.update()

    def card_places(self) -> list[list[QRectF]]:
        """Before scaling."""
        room = QRectF(4, 3, self.width() * self._height / self.height() - 8, self._height - _PLATE_HEIGHT - 9)
        index = LARGE_INDEX if any(hand.up for hand in self.hands) else CORNER_INDEX
        return lay_out(self.hands, room, room.height(), spread=0.62, index=index)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.height() / self._height
        width = self.width() / scale
        plate = QRectF(0, self._height - _PLATE_HEIGHT - 2, min(width - 4, _WIDEST_PLATE), _PLATE_HEIGHT)
        plate.moveLeft((width - plate.width()) / 2)
        with painting(self, scale) as painter:
            if self.seat is None:
                paint_box(painter, plate, 10, "#f0123d20", "#50ffffff")
                paint_text(painter, "Open seat", plate, 12, "#d0ffffff")
                return
            places = self.card_places()
            if not self._cards_elsewhere:
                self.paint_hands(painter, places)
            if not places and (bet := sum(hand.bet for hand in self.seat.hands)):
                paint_chips(painter, bet, QPointF(width / 2, plate.top() - 24), 32)
            self._paint_plate(painter, self.seat, plate)
            for hand, boxes in zip(self.hands, places, strict=True):
                if text := _hand_text(hand, width / len(places), alone=len(places) == 1):
                    centre = QPointF(boxes[0].united(boxes[-1]).center().x(), plate.top() - 5)
                    paint_tag(painter, text, centre, 12, tag_colours(hand), width / len(places))

    def _paint_plate(self, painter: QPainter, seat: Seat, plate: QRectF) -> None:
        won = seat.outcome == "win"
        edge = theme.GOLD if seat.to_act else theme.GAIN if won else theme.EDGE
        paint_box(painter, plate, 10, theme.NIGHT, edge, 3 if seat.to_act or won else 1)
        upper = QRectF(plate.left() + 8, plate.top() + 4, plate.width() - 16, 19)
        name_colour = theme.PAPER if seat.playing or won else theme.FADED
        _paint_line(painter, upper, (seat.name, name_colour), self._badge(seat))
        stack = self.look.stack(seat.stack) if self._chips else ""
        note = _note(seat) if self.chance is None else ("", theme.FADED)
        _paint_line(painter, upper.translated(0, 18), (stack, theme.GOLD), note)
        if self.chance is not None:
            colours = (theme.GOLD if self.chance >= 50 else theme.PAPER, theme.INK)
            paint_tag(painter, f"{self.chance}%", plate.bottomRight() - QPointF(30, 13), 13, colours)

    def _badge(self, seat: Seat) -> tuple[str, str]:
        if (seconds := self.clock.seconds) is not None:
            text = f"bank {seconds}" if seat.on_bank else f"{seconds} s"
            return text, theme.LOSS if seconds <= HURRY_SECONDS or seat.on_bank else theme.GOLD
        if seat.blind:
            return _BLINDS[seat.blind][0], theme.BLIND
        return seat.bot or ("host" if seat.host else ""), theme.FADED

    def _in_words(self, seat: Seat, button: bool) -> str:
        facts = (
            seat.name,
            seat.bot and "computer player",
            seat.bot in BOT_LEVELS and seat.bot,
            seat.host and "host",
            button and "on the button",
            seat.blind and _BLINDS[seat.blind][1],
            self._chips and self.look.stack(seat.stack) + ("" if self.look.big_blind else " chips"),
            seat.bet and f"bet {format_amount(seat.bet)}",
            _note(seat)[0],
            seat.to_act and "to act",
            seat.on_bank and "on the time bank",
            in_words(seat.hands),
        )
        return ", ".join(fact for fact in facts if isinstance(fact, str) and fact)


def _paint_line(painter: QPainter, box: QRectF, left: tuple[str, str], right: tuple[str, str]) -> None:
    """Two texts, each with its colour. If they do not fit, both give way in proportion."""
    wanted = text_width(left[0], 13), text_width(right[0], 11) + 5 * bool(right[0])
    split = max(box.width() - wanted[1], box.width() * min(wanted[0] / (sum(wanted) or 1), 0.7))
    paint_text(painter, left[0], QRectF(box.left(), box.top(), split, box.height()), 13, left[1], _LEFT)
    paint_text(painter, right[0], box.adjusted(split + 3, 0, 0, 0), 11, right[1], _RIGHT)


def _hand_text(hand: Hand, width: float, *, alone: bool) -> str:
    """Where "Two pair, kings and nines" does not fit, "Two pair"."""
    if hand.text and hand.bet and alone:
        return f"{hand.text} · bet {format_amount(hand.bet)}"
    if text_width(hand.text, 10) < width - 8:
        return hand.text
    return gist(hand.text)


def _note(seat: Seat) -> tuple[str, str]:
    if seat.net and seat.status not in ("Sitting out", "Left"):
        return format_amount(seat.net, signed=True), theme.GAIN if seat.net > 0 else theme.LOSS
    if seat.to_act and seat.bank and not seat.on_bank:
        return f"bank {seat.bank}", theme.FADED
    return seat.status or (seat.outcome or "").capitalize(), theme.FADED
