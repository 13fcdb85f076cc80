"""An oval table with the viewer at the bottom, scaled to fill the room that it has."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwork.client.preferences import Choices
from feltwork.desktop.ring import places
from feltwork.desktop.ring.middle import Middle
from feltwork.desktop.ring.own_cards import OwnCards
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.look import Look
from feltwork.desktop.widgets.painting import paint_box, paint_chips, paint_cloth, paint_text, painting
from feltwork.desktop.widgets.seat import SeatWidget
from feltwork.display.table import NO_VIEW
from feltwork.protocol import View

_SMALLEST_SCALE = 0.9
_MOST_STRETCH = 1.2  # of the table's shape, to fill a wide or a tall window


class RingTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize((places.SMALLEST_ROOM * _SMALLEST_SCALE).toSize())
        self._view, self._room, self._to_widget = NO_VIEW, places.SMALLEST_ROOM, QTransform()
        self.middle, self.own_cards = Middle(self), OwnCards(self)
        # From the bottom, clockwise.
        self.seats = [SeatWidget(places.SEAT_HEIGHT, self) for _ in range(places.MOST_SEATS)]

    def show_view(self, view: View, choices: Choices) -> None:
        self._view, look = view, Look.of(view, choices)
        seats = list(view.seats)
        if view.you is not None and view.mine and view.table and view.table.private:
            seats[view.you] = replace(view.mine, name="You")  # who may never have given a name
        can_be_joined = view.table is not None and not view.table.closed
        for widget in self.seats[len(view.seats) :]:
            widget.hide()
        for widget, number in zip(self.seats, self._clockwise, strict=False):
            widget.setVisible(seats[number] is not None or can_be_joined)
            widget.show_seat(
                seats[number],
                look.for_seat(seats[number]),
                button=number == view.button,
                cards_elsewhere=number == view.you,
            )
        self.own_cards.show_view(view, look.for_seat(view.mine))
        self.middle.show_view(view, look)
        self._arrange()
        self.update()

    def show_chances(self, view: View, percentages: dict[int, int]) -> None:
        """Unless the table has moved on from that view."""
        if view is self._view:
            for widget, number in zip(self.seats, self._clockwise, strict=False):
                widget.show_chance(percentages.get(number))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self._view
        with painting(self) as painter:
            painter.setTransform(self._to_widget)
            oval = QRectF(QPointF(), self._room).adjusted(36, 52, -36, -22)
            paint_cloth(painter, oval, oval.height() / 2, oval.center())
            for place, number in zip(self._places, self._clockwise, strict=False):
                seat = view.seats[number]
                if seat and seat.bet:
                    paint_chips(painter, seat.bet, place.bet, 26)
                if number == view.button:
                    _paint_button(painter, place.button)

    @property
    def _clockwise(self) -> list[int]:
        count = len(self._view.seats)
        return [(at + (self._view.you or 0)) % count for at in range(count)]

    @property
    def _places(self) -> list[places.Place]:
        return places.places(len(self._view.seats), self._room)

    def _arrange(self) -> None:
        size, least = QSizeF(self.size()), places.SMALLEST_ROOM
        scale = min(size.width() / least.width(), size.height() / least.height())
        room = self._room = (size / scale).boundedTo(least * _MOST_STRETCH)
        margin = (size - room * scale) / 2
        self._to_widget = QTransform.fromTranslate(margin.width(), margin.height()).scale(scale, scale)
        boxes: dict[QWidget, QRectF] = {
            one: place.seat for one, place in zip(self.seats, self._places, strict=False)
        }
        boxes[self.middle] = places.middle(room)
        boxes[self.own_cards] = places.own_cards(room, len(self.own_cards.cards))
        for widget, box in boxes.items():
            widget.setGeometry(self._to_widget.mapRect(box).toRect())


def _paint_button(painter: QPainter, centre: QPointF) -> None:
    disc = QRectF(centre.x() - 12, centre.y() - 12, 24, 24)
    paint_box(painter, disc, 12, theme.PAPER, theme.INK, 1.5)
    paint_text(painter, "D", disc, 14, theme.INK)
