"""Where the seats and their bets go, for any number of seats. Lengths are before scaling to the window."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

SMALLEST_ROOM = QSizeF(780, 492)
SEAT_HEIGHT = 110
_SEAT_WIDTH, _OWN_WIDTH = 140, 330
_OWN_CARDS_HEIGHT = 102

# The seats up the left side, as shares of the way across and down. The right side mirrors them.
_LEFT_SIDE: dict[int, tuple[tuple[float, float], ...]] = {
    2: (),
    3: ((0.16, 0),),
    4: ((0, 0.44),),
    5: ((0, 0.56), (0.26, 0)),
    6: ((0, 0.66), (0.14, 0)),
    7: ((0, 0.66), (0, 0.28), (0.32, 0)),
    8: ((0.12, 1), (0, 0.46), (0.2, 0)),
    9: ((0.12, 1), (0, 0.64), (0, 0.28), (0.34, 0)),
    10: ((0.12, 1), (0, 0.64), (0, 0.28), (0.23, 0)),
}
MOST_SEATS = max(_LEFT_SIDE)


class Place(NamedTuple):
    seat: QRectF
    bet: QPointF  # the middle of its chips
    button: QPointF


def places(count: int, room: QSizeF) -> list[Place]:
    """Clockwise from the viewer's, at the bottom."""
    if count not in _LEFT_SIDE:
        return []
    left = _LEFT_SIDE[count]
    top = () if count % 2 else ((0.5, 0.0),)
    right = [(1 - across, down) for across, down in reversed(left)]
    return [_own_place(room), *(_place(across, down, room) for across, down in (*left, *top, *right))]


def own_cards(room: QSizeF, count: int) -> QRectF:
    width = min(_OWN_WIDTH, 68 * count)
    return QRectF(
        (room.width() - width) / 2, room.height() - 56 - _OWN_CARDS_HEIGHT, width, _OWN_CARDS_HEIGHT
    )


def middle(room: QSizeF) -> QRectF:
    """What the seats and their bets leave free, for the pots and the board."""
    box = QRectF(0, 0, 330, 172)
    box.moveCenter(QPointF(room.width() / 2, room.height() / 2 - 19))
    return box


def _own_place(room: QSizeF) -> Place:
    seat = QRectF((room.width() - _OWN_WIDTH) / 2, room.height() - SEAT_HEIGHT, _OWN_WIDTH, SEAT_HEIGHT)
    across = seat.center().x()
    return Place(
        seat, QPointF(across, own_cards(room, 0).top() - 6), QPointF(across - 110, seat.bottom() - 26)
    )


def _place(across: float, down: float, room: QSizeF) -> Place:
    size = QSizeF(_SEAT_WIDTH, SEAT_HEIGHT)
    seat = QRectF(QPointF(across * (room - size).width(), down * (room - size).height()), size)
    inwards = 1 if across <= 0.5 else -1
    if down == 0:
        bet = QPointF(seat.center().x() + (0.5 - across) * 90, seat.bottom() + 18)
        return Place(seat, bet, bet + QPointF(-inwards * 60, -2))
    if down == 1:
        bet = QPointF(seat.center().x() + inwards * 36, seat.top() - 16)
        return Place(seat, bet, bet + QPointF(inwards * 10, -30))
    edge = seat.right() if inwards > 0 else seat.left()
    bet = QPointF(edge + inwards * 43, seat.top() + 58)
    return Place(seat, bet, QPointF(edge + inwards * 16, seat.bottom() - 20))
