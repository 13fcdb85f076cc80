"""The base of each game's page: it draws a view, and signals the move that the player chooses."""

from abc import abstractmethod

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from feltwork.desktop.widgets.amount import AmountField
from feltwork.desktop.widgets.moves import MoveBar
from feltwork.protocol import Option, View


class Page(QWidget):
    chosen = Signal(str, int, object)  # the command, the turn that it was chosen in, and its Option

    def __init__(self, moves: MoveBar, amount: AmountField) -> None:
        super().__init__()
        self.moves, self.amount = moves, amount
        self.view = View(game="", you=None, seats=())
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        moves.chosen.connect(self._choose)

    def show_view(self, view: View) -> None:
        focused = self.window().focusWidget()
        self.view = view
        self._draw(view)
        # Qt passes a disabled button's focus to whatever is next, and a move's key would land in the chat.
        if focused and self.isAncestorOf(focused) and not (focused.isEnabled() and focused.isVisible()):
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter()
        elif _starts_amount(event.text()) and self.amount.isEnabled() and self.amount.isVisible():
            self.amount.setFocus()
            self.amount.selectAll()
            self.amount.insert(event.text())
        else:
            super().keyPressEvent(event)

    def _enter(self) -> None:
        """Press the button that has the focus; in the amount field, bet; else start the next round."""
        buttons = [button for button in self.moves.buttons.values() if button.option]
        focused = [button for button in buttons if button.hasFocus()]
        betting = [
            button
            for button in buttons
            if button.option and button.option.takes_amount and self.amount.hasFocus()
        ]
        (focused or betting or [*self.moves.buttons.values()])[0].click()

    def _choose(self, option: Option) -> None:
        command = f"{option.verb} {self._argument(option)}".strip()
        if self.amount.hasFocus():
            self.setFocus()
        if option.takes_amount and self.amount.amount == option.max:
            option = self.view.option("allin") or option  # so that it is confirmed like one
        self.chosen.emit(command, self.view.turn, option)

    def _argument(self, option: Option) -> str:
        return self.amount.text() if option.takes_amount else ""

    @abstractmethod
    def _draw(self, view: View) -> None: ...


def _starts_amount(key: str) -> bool:
    return key.isdecimal() or key == "$"
