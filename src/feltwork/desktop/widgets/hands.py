"""Lays hands of cards out in whatever room there is, and slides new cards in."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QWidget

from feltwork.desktop.widgets.look import Look
from feltwork.desktop.widgets.painting import CARD_SHAPE, paint_card
from feltwork.display.ring import cards_in_words
from feltwork.protocol import Hand

# In card widths.
CORNER_INDEX, LARGE_INDEX = 0.25, 0.55
_SIDE_BY_SIDE = 1.07
_BETWEEN_HANDS = 0.3
_SLIDE_MILLISECONDS = 220


def lay_out(
    hands: Sequence[Hand],
    room: QRectF,
    height: float,
    *,
    centred: bool = True,
    spread: float = _SIDE_BY_SIDE,
    index: float = CORNER_INDEX,
) -> list[list[QRectF]]:
    """Each card's place. Cards overlap as they must, and shrink only once their `index` would be covered."""
    overlaps = sum(max(len(hand.cards) - 1, 0) for hand in hands)
    whole = len(hands) + _BETWEEN_HANDS * (len(hands) - 1)
    if not hands:
        return []
    width = min(height * CARD_SHAPE, room.width() / (whole + overlaps * index))
    step = min(spread * width, (room.width() - whole * width) / max(overlaps, 1))
    slack = room.width() - whole * width - overlaps * step
    extra_gap = min(slack / len(hands), width / 2) if len(hands) > 1 else 0
    left = room.left() + ((slack - extra_gap * (len(hands) - 1)) / 2 if centred else 0)
    top = room.center().y() - width / CARD_SHAPE / 2
    places = []
    for hand in hands:
        places.append(
            [QRectF(left + at * step, top, width, width / CARD_SHAPE) for at in range(len(hand.cards))]
        )
        left += max(len(hand.cards) - 1, 0) * step + width * (1 + _BETWEEN_HANDS) + extra_gap
    return places


def in_words(hands: Sequence[Hand]) -> str:
    told = [cards_in_words(hand) + (f": {hand.text}" if hand.text else "") for hand in hands if hand.cards]
    return "; ".join(told) or "no cards"


class HandsWidget(QLabel):
    """A label, so that screen readers read out its accessible name."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.hands: tuple[Hand, ...] = ()
        self.look = Look()
        self._fresh: set[tuple[int, int]] = set()
        self._slide = QVariantAnimation(self)
        self._slide.setStartValue(0.0)
        self._slide.setEndValue(1.0)
        self._slide.setDuration(_SLIDE_MILLISECONDS)
        self._slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._slide.valueChanged.connect(self._step)

    def show_hands(self, hands: Sequence[Hand], look: Look) -> None:
        self.look = look
        before, self.hands = _cards(self.hands), tuple(hand for hand in hands if hand.cards)
        if fresh := {place for place, card in _cards(self.hands).items() if before.get(place) != card}:
            self._fresh = fresh
            self._slide.stop()
            self._slide.start()
        self.update()

    def paint_hands(self, painter: QPainter, places: list[list[QRectF]]) -> None:
        opacity = painter.opacity()
        for (hand, at), card in _cards(self.hands).items():
            arrived = self._slide.currentValue() if (hand, at) in self._fresh else 1.0
            box = places[hand][at]
            painter.setOpacity(opacity * arrived)
            paint_card(painter, card, box.translated((1 - arrived) * box.width() * 0.6, 0), self.look)
        painter.setOpacity(opacity)

    def _step(self) -> None:
        self.update()


def _cards(hands: Sequence[Hand]) -> dict[tuple[int, int], str]:
    return {(index, at): card for index, hand in enumerate(hands) for at, card in enumerate(hand.cards)}
