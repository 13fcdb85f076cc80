"""Chips to tap, which add up to the next bet."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from feltwork.chips import CHIP_VALUES, Amount
from feltwork.desktop.widgets.amount import AmountField
from feltwork.desktop.widgets.basic import REPEATABLE, button, row
from feltwork.desktop.widgets.painting import paint_box, paint_chip, painting
from feltwork.desktop.widgets.theme import FADED
from feltwork.display.offers import within
from feltwork.display.table import FIRST_BET
from feltwork.protocol import Option

_CHIP_SIZE = 50


class ChipButton(QAbstractButton):
    def __init__(self, value: int) -> None:
        super().__init__()
        self.value = value
        self.setAccessibleName(f"Add {value} to the bet")
        self.setProperty(REPEATABLE, True)
        self.setFixedSize(_CHIP_SIZE, _CHIP_SIZE)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = 1 if self.underMouse() and self.isEnabled() and not self.isDown() else 3
        box = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        with painting(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            paint_chip(painter, self.value, box)
            if self.hasFocus():
                paint_box(painter, box, box.width() / 2, edge="white", width=3)


class ChipTray(QWidget):
    def __init__(self, amount: AmountField) -> None:
        super().__init__()
        self.setAccessibleName("The next bet")
        self._amount = amount
        self._option: Option | None = None
        self._suggest(True)
        amount.textEdited.connect(lambda: self._suggest(False))
        self.chips = [ChipButton(value) for value in CHIP_VALUES]
        for chip in self.chips:
            chip.clicked.connect(lambda _=False, value=chip.value: self._add(value))
        self.setLayout(row(amount, 4, *self.chips, 4, button("Clear", amount.clear), spacing=6))
        amount.show_amount(FIRST_BET)

    def offer(self, option: Option | None, *, placed: bool) -> None:
        """The last bet stays in the field, as far as the limits allow."""
        self.setEnabled(option is not None)
        if option and option != self._option:
            self._amount.show_amount(within(option, self._amount.amount))
            for chip in self.chips:
                chip.setEnabled(any(size.amount == chip.value for size in option.sizes))
        if placed and option is None:
            self._suggest(True)
        self._option = option

    def _suggest(self, suggested: bool) -> None:
        """The last bet is only a suggestion: it shows faded, and the first chip replaces it."""
        self._suggested = suggested
        self._amount.setStyleSheet(f"#amount:enabled {{ color: {FADED}; }}" if suggested else "")

    def _add(self, value: int) -> None:
        if self._option and self._option.max is not None:
            so_far = Amount(0) if self._suggested else self._amount.amount
            self._amount.show_amount(min(so_far + value, self._option.max))
            self._suggest(False)
