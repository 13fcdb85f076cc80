"""Cards on a mat, lying still or turned against the clock."""

import time
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from feltwork.cards import HIDDEN
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.basic import announce, button, column, label
from feltwork.desktop.widgets.hands import HandsWidget, lay_out
from feltwork.desktop.widgets.look import Look
from feltwork.desktop.widgets.painting import paint_box, paint_tag, paint_tray, painting
from feltwork.display.documents import holding_spoken
from feltwork.protocol import Hand
from feltwork.protocol.documents import Cards, Countdown, Holding


class Mat(HandsWidget):
    def __init__(self, cards: Cards, look: Look) -> None:
        super().__init__()
        self.setMinimumHeight(200)
        self.show_cards(cards, look)

    def show_cards(self, cards: Cards, look: Look) -> None:
        self.cards = cards
        self.setAccessibleName(
            cards.tray.text if cards.tray else " ".join(map(holding_spoken, cards.holdings))
        )
        self.show_hands([Hand(tuple(one.cards)) for one in cards.holdings], look)

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect()).adjusted(20, 14, -20, -40)
        boxes = lay_out(self.hands, room, min(room.height(), 140))
        with painting(self) as painter:
            paint_box(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, theme.CLOTH, theme.EDGE)
            self.paint_hands(painter, boxes)
            for one, cards in zip(self.cards.holdings, boxes, strict=True):
                under = QPointF((cards[0].left() + cards[-1].right()) / 2, cards[0].bottom() + 19)
                if one.name:
                    paint_tag(painter, f"{one.name}  {one.text}".strip(), under, 14)
            if tray := self.cards.tray:
                holder = QRectF(room.center().x() - 50, room.top(), 100, room.height() + 24)
                paint_tray(painter, holder, tray.filled)


class CountdownView(QWidget):
    def __init__(self, block: Countdown, look: Look, follow: Callable[[str], None]) -> None:
        super().__init__()
        self._block, self._follow = block, follow
        self._shown, self._began = 0, 0.0
        self._mat, self._prompt = (
            Mat(Cards([Holding("", [HIDDEN])]), look),
            label(block.prompt, "question", wrap=True),
        )
        self._next = button("Start the clock", self._turn, "move", repeatable=True)
        self._next.setProperty("name", "turn")
        self.setLayout(column(self._mat, self._prompt, self._next))

    def _turn(self) -> None:
        block, self._began = self._block, self._began or time.perf_counter()
        if self._shown >= len(block.cards):
            self._follow(f"{block.to}&seconds={time.perf_counter() - self._began:.1f}")
            return
        turned = block.cards[self._shown : self._shown + block.at_a_time]
        self._shown += len(turned)
        self._mat.show_cards(Cards([Holding("", turned)]), self._mat.look)
        self._prompt.setText(f"{self._shown} of {len(block.cards)}")
        self._next.setText("Next cards")
        announce(self, self._mat.accessibleName())
