"""The player's five cards. In the draw each is a toggle, and rises when it is marked to be thrown."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from feltwork.cards import HIDDEN, Card, card_name
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.basic import add_shortcut, row
from feltwork.desktop.widgets.painting import CARD_SHAPE, paint_box, paint_card, paint_tag, painting

_HAND_SIZE = 5
_RISE = 0.12  # of the widget's height


class CardToggle(QAbstractButton):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.card: Card = HIDDEN
        self.folded = self.new = False
        self._number = number
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleDescription(f"Key {number}")
        add_shortcut(self, str(number))

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height() * (1 - _RISE) - 6, (self.width() - 6) / CARD_SHAPE)
        box = QRectF((self.width() - height * CARD_SHAPE) / 2, 0, height * CARD_SHAPE, height)
        hovering = self.isEnabled() and self.underMouse()
        box.moveTop(3 if self.isChecked() else self.height() - height - (7 if hovering else 3))
        size = max(10, round(height / 10))
        with painting(self) as painter:
            paint_card(painter, self.card, box)
            if self.folded or self.isChecked():
                paint_box(painter, box, box.width() * 0.07, "#a0102018" if self.folded else "#50102018")
            if self.hasFocus():
                paint_box(painter, box, box.width() * 0.07, edge=theme.GOLD, width=4)
            if self.isChecked():
                paint_tag(painter, "Discard", box.center(), size, (theme.ALARM, theme.PAPER), box.width())
            elif self.isEnabled() or self.new:
                corner = QPointF(
                    box.right() - size * (1.1 if self.isEnabled() else 1.8), box.top() - size * 0.2
                )
                paint_tag(painter, str(self._number) if self.isEnabled() else "new", corner, size - 1)


class OwnCards(QWidget):
    marked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Your cards")
        self.toggles = [CardToggle(number + 1) for number in range(_HAND_SIZE)]
        self.setLayout(row(*self.toggles, spacing=0))
        for toggle in self.toggles:
            toggle.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
            toggle.toggled.connect(self.marked)

    @property
    def thrown(self) -> list[Card]:
        return [toggle.card for toggle in self.toggles if toggle.isChecked()]

    def mark(self, cards: list[Card]) -> None:
        for toggle in self.toggles:
            toggle.setChecked(toggle.isEnabled() and toggle.card in cards)

    def show_cards(self, cards: tuple[Card, ...], new: set[Card], *, choosing: bool, folded: bool) -> None:
        self.setVisible(bool(cards))
        for toggle, card in zip(self.toggles, cards or (HIDDEN,) * _HAND_SIZE, strict=True):
            if card != toggle.card or not choosing:
                toggle.setChecked(False)
            toggle.card, toggle.folded, toggle.new = card, folded, card in new
            toggle.setEnabled(choosing)
            toggle.setAccessibleName(f"Discard {card_name(card)}" if choosing else card_name(card))
            toggle.update()
