"""The dealer's and the player's sections: a line of labels over a card area."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.basic import column, label, row
from feltwork.desktop.widgets.hands import HandsWidget, in_words, lay_out
from feltwork.desktop.widgets.look import Look
from feltwork.desktop.widgets.painting import (
    CARD_SHAPE,
    paint_box,
    paint_card_place,
    paint_chips,
    paint_tag,
    painting,
)
from feltwork.desktop.widgets.seat import tag_colours
from feltwork.display.past_rounds import OUTCOME_WORDS
from feltwork.protocol import Hand

AREA_WIDTH, AREA_HEIGHT = 600, 150
CARD_HEIGHT = 130
_VALUE_GAP = 100
_MARGIN = (AREA_HEIGHT - CARD_HEIGHT) // 2
_NARROWEST, _LOWEST, _UNBOUNDED = 760, 96, 16777215
_TALLEST_CARD = 230
_STAKE_ROOM = 36  # under the cards
_OUTCOMES = OUTCOME_WORDS | {"surrender": "Surrendered"}


class CardArea(HandsWidget):
    """Of a fixed size when it is `plain`; otherwise it and its cards grow with the window."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._stakes: tuple[Hand, ...] = ()
        self.set_shape(plain=True, stakes=False)

    def set_shape(self, *, plain: bool, stakes: bool) -> None:
        self._plain, self._foot = plain, _STAKE_ROOM if stakes else 0
        self.setMinimumSize(*((AREA_WIDTH, AREA_HEIGHT) if plain else (_NARROWEST, _LOWEST + self._foot)))
        self.setMaximumSize(*((AREA_WIDTH, AREA_HEIGHT) if plain else (_UNBOUNDED, _UNBOUNDED)))

    def show_hands(self, hands: Sequence[Hand], look: Look) -> None:
        self._stakes = tuple(hands)
        super().show_hands(hands, look)

    def card_places(self, hands: Sequence[Hand] | None = None) -> list[list[QRectF]]:
        hands = self.hands if hands is None else hands
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - self._foot)
        height = min(room.height(), _TALLEST_CARD)
        if len(hands) > 1:
            return lay_out(hands, room, height, spread=0.36)
        return lay_out(hands, room, height, centred=not self._plain)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            paint_box(painter, area, 14, "" if self._plain else "#24002200", "#50ffffff", 1.5)
            places = self.card_places()
            if not self._plain and not places:
                (boxes,) = self.card_places([Hand(("", ""))])
                for box in boxes:
                    paint_card_place(painter, box)
                if self._stakes and self._stakes[0].bet:
                    self._paint_stake(painter, self._stakes[0], boxes, alone=True)
            for hand, boxes in zip(self.hands, places, strict=True):
                if hand.active and len(places) > 1:
                    halo = boxes[0].united(boxes[-1]).adjusted(-6, -5, 6, 6)
                    paint_box(painter, halo, boxes[0].height() * CARD_SHAPE * 0.12, theme.GOLD)
            self.paint_hands(painter, places)
            for hand, boxes in zip(self.hands, places, strict=True):
                if self._foot:
                    self._paint_stake(painter, hand, boxes, alone=len(places) == 1)

    def _paint_stake(self, painter: QPainter, hand: Hand, boxes: list[QRectF], *, alone: bool) -> None:
        middle = boxes[0].united(boxes[-1]).center().x()
        if hand.bet:
            paint_chips(painter, hand.bet, QPointF(middle, self.height() - _STAKE_ROOM / 2 - 4), 30)
        if not alone:
            text = " · ".join(filter(None, (hand.text, _OUTCOMES.get(hand.outcome or ""))))
            paint_tag(painter, text, QPointF(middle, boxes[0].bottom() - 8), 14, tag_colours(hand))


class Section(QWidget):
    def __init__(self, title: str, *extras: QWidget) -> None:
        """`extras` go at the right-hand end of the row of labels."""
        super().__init__()
        self.setAccessibleName(title)
        self.title, self.value, self.remark = label(title), label(), label()
        self.area = CardArea()
        labels = row(self.title, _VALUE_GAP, self.value, 20, self.remark, None, *extras, spacing=0)
        self.setLayout(column(labels, self.area, spacing=6))
        self.show_hands((), Look())

    def show_hands(self, hands: Sequence[Hand], look: Look, *, plain: bool = True) -> None:
        # Of split hands, the one being played, or else the last.
        hand = next((hand for hand in hands if hand.active), hands[-1] if hands else Hand(()))
        totals = [hand] if hand.active else hands or [hand]
        self.value.setText("Hand Value: " + ", ".join(str(each.total or 0) for each in totals))
        beyond_total = (
            hand.text.removesuffix(str(hand.total)).strip() if not plain and len(totals) == 1 else ""
        )
        self.remark.setText("Bust!" if hand.bust else beyond_total)
        self.area.show_hands(hands, look)
        self.area.setAccessibleName(f"{self.title.text()}'s cards: {in_words(hands)}")
