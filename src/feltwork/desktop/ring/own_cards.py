"""The player's own cards. While a move takes some of them, each is a toggle that rises when marked."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from feltwork.cards import HIDDEN, Card, card_name
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.basic import add_shortcut, row
from feltwork.desktop.widgets.look import Look
from feltwork.desktop.widgets.painting import CARD_SHAPE, paint_box, paint_card, paint_tag, painting
from feltwork.protocol import View

_RISE = 0.1  # of the widget's height


class CardToggle(QAbstractButton):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.card: Card = HIDDEN
        self.look, self.purpose = Look(), ""  # the words of the move that takes marked cards
        self.folded = self.new = self.up = False
        self._number = number
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleDescription(f"Key {number}")
        add_shortcut(self, str(number))

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height() * (1 - _RISE) - 6, (self.width() - 6) / CARD_SHAPE)
        box = QRectF((self.width() - height * CARD_SHAPE) / 2, 0, height * CARD_SHAPE, height)
        hovering = self.isEnabled() and self.underMouse()
        resting = self.height() - height - (7 if hovering else 3)
        box.moveTop(3 if self.isChecked() else resting - self.up * self.height() * _RISE)
        size = max(10, round(height / 10))
        with painting(self) as painter:
            paint_card(painter, self.card, box, self.look, dimmed=self.folded or self.isChecked())
            if self.hasFocus():
                paint_box(painter, box, box.width() * 0.07, edge=theme.GOLD, width=4)
            if self.isChecked():
                paint_tag(painter, self.purpose, box.center(), size, (theme.ALARM, theme.PAPER), box.width())
            elif self.up:
                paint_tag(painter, "seen", QPointF(box.center().x(), box.bottom() - size * 0.7), size)
            elif self.isEnabled() or self.new:
                corner = QPointF(box.right() - size * (1.1 if self.isEnabled() else 1.8), box.top())
                paint_tag(painter, str(self._number) if self.isEnabled() else "new", corner, size - 1)


class OwnCards(QWidget):
    changed = Signal()  # which cards are marked

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Your cards")
        self.cards: tuple[Card, ...] = ()
        self.toggles: list[CardToggle] = []
        self._row = row(spacing=0)
        self.setLayout(self._row)

    @property
    def marked(self) -> list[Card]:
        return [toggle.card for toggle in self.toggles if toggle.isChecked()]

    def mark(self, cards: list[Card]) -> None:
        for toggle in self.toggles:
            toggle.setChecked(toggle.isEnabled() and toggle.card in cards)

    def show_view(self, view: View, look: Look) -> None:
        mine = view.mine
        self.cards = mine.hands[0].cards if mine and mine.hands else ()
        up = mine.hands[0].up if mine and mine.hands else ()
        drawn = _last_drawn(view)
        purpose = next((option.text for option in view.options if option.takes_cards), "")
        while len(self.toggles) < len(self.cards):
            self.toggles.append(CardToggle(len(self.toggles) + 1))
            self.toggles[-1].toggled.connect(self.changed)
            self._row.addWidget(self.toggles[-1])
        self.setVisible(bool(self.cards))
        for at, toggle in enumerate(self.toggles):
            card = self.cards[at] if at < len(self.cards) else HIDDEN
            if card != toggle.card or not purpose:
                toggle.setChecked(False)
            toggle.card, toggle.look, toggle.purpose = card, look, purpose
            toggle.folded, toggle.new = not (mine and mine.playing), card in drawn
            toggle.up = card in up
            toggle.setVisible(at < len(self.cards))
            toggle.setEnabled(bool(purpose))
            toggle.setAccessibleName(f"{purpose} {card_name(card)}{', showing' * toggle.up}".strip())
            toggle.update()


def _last_drawn(view: View) -> set[Card]:
    """The cards that the viewer's latest draw brought."""
    own = [event for event in view.events if event.seat == view.you]
    held = [set(event.hands[0].cards) for event in own if event.hands and event.kind != "show"]
    return held[-1] - held[-2] if len(held) > 1 and view.mine and view.mine.drew else set()
