"""Chooses the size of a bet, by ready-made sizes, a slider, and typing."""

from decimal import Decimal
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider, QWidget

from feltwork.chips import format_amount
from feltwork.desktop.widgets.amount import AmountField
from feltwork.desktop.widgets.basic import button, escape_mnemonics, row
from feltwork.protocol import Option

_MOST_SIZES = 6
_STEPS = 100


class BetSizes(QWidget):
    def __init__(self, amount: AmountField) -> None:
        super().__init__()
        self.setAccessibleName("Bet size")
        self._amount = amount
        self._option: Option | None = None
        self._least = self._span = Decimal(0)  # the most is `_span` above the least
        self.unit = Decimal(1)
        self.sizes = [button("", partial(self._take_size, at)) for at in range(_MOST_SIZES)]
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Bet size, from the least to the most")
        self.slider.setRange(0, _STEPS)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.valueChanged.connect(self._slide)
        amount.textChanged.connect(self._follow_amount)
        self.setLayout(row(*self.sizes, self.slider, amount, spacing=6))
        self.setFixedWidth(660)

    def offer(self, option: Option | None) -> None:
        changed, self._option = option != self._option, option
        self.setVisible(option is not None and option.min != option.max)
        if option and changed:
            self._least = option.min or Decimal(0)
            self._span = (option.max or self._least) - self._least
            self._amount.show_amount(self._least)
            self._follow_amount()
            for at, widget in enumerate(self.sizes):
                widget.setVisible(at < len(option.sizes))
            for size, widget in zip(option.sizes, self.sizes, strict=False):
                widget.setText(escape_mnemonics(size.text))
                widget.setAccessibleName(f"{size.text}: {format_amount(size.amount)}")

    def _take_size(self, at: int) -> None:
        if self._option:
            self._amount.show_amount(self._option.sizes[at].amount)

    def _slide(self, position: int) -> None:
        # Squared, so that the small bets, which are most bets, get most of the slider.
        units = self._span * position**2 // (_STEPS**2 * self.unit)
        self._amount.show_amount(self._least + units * self.unit)
        self._place_slider(position)

    def _follow_amount(self) -> None:
        share = max(self._amount.amount - self._least, Decimal(0)) / (self._span or 1)
        self._place_slider(round(min(share, Decimal(1)).sqrt() * _STEPS))

    def _place_slider(self, position: int) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(position)
