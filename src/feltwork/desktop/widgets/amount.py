"""The field that a bet is typed in. What is typed is sent as it is: the table says what is wrong with it."""

from decimal import Decimal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from feltwork.chips import Amount, format_amount, parse_chips, to_amount
from feltwork.errors import UnreadableError


class AmountField(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("amount")
        self.setAccessibleName("Amount to bet")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFixedWidth(110)
        self.setMaxLength(24)

    @property
    def amount(self) -> Amount:
        """0 if it cannot be read."""
        try:
            return to_amount(parse_chips(self.text()))
        except UnreadableError:
            return Decimal(0)

    def show_amount(self, amount: Amount) -> None:
        self.setText(format_amount(amount))
