"""The base of each layout's page: it draws a view, and signals the move that the player chooses."""

from abc import abstractmethod

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from feltwork.client.preferences import Choices
from feltwork.desktop.widgets.amount import AmountField
from feltwork.desktop.widgets.moves import MoveBar, MoveButton
from feltwork.display.offers import folded, question_before
from feltwork.display.table import NO_VIEW, can_start_round
from feltwork.protocol import Option, View


def seat_controls(view: View) -> list[Option]:
    """Those that belong beside the moves."""
    return [option for option in folded(view.controls) if option.role == "seat"]


def status_text(view: View) -> str:
    """After a result, a prompt that only says to start the next round is left out."""
    return (
        view.summary if view.summary and can_start_round(view) else f"{view.summary}\n{view.prompt}".strip()
    )


class Page(QWidget):
    chosen = Signal(str, int, object)  # the command, the turn that it was chosen in, and its Option
    control_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.moves, self.amount = MoveBar("Moves"), AmountField()
        self.view = NO_VIEW
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.moves.chosen.connect(self._choose)

    def show_view(self, view: View, choices: Choices) -> None:
        focused = self.window().focusWidget()
        verb = _verb(focused)
        self.view = view
        self.setAccessibleName(f"{view.table.title} table" if view.table else "Table")
        self._draw(view, choices)
        # Qt passes a disabled button's focus to whatever is next, and a move's key would land in the chat.
        # A button that has become another move must not keep it either.
        usable = focused and focused.isEnabled() and focused.isVisible() and _verb(focused) == verb
        if focused and self.isAncestorOf(focused) and not usable:
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = event.text()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter()
        elif (text.isdecimal() or text == "$") and self.amount.isEnabled() and self.amount.isVisible():
            self.amount.setFocus()
            self.amount.selectAll()
            self.amount.insert(text)
        else:
            super().keyPressEvent(event)

    def _enter(self) -> None:
        """Press the button that has the focus; in the amount field, bet; else start the next round."""
        focused = self.focusWidget()
        if isinstance(focused, MoveButton) and focused.hasFocus():
            focused.click()
        elif button := self._button("stake", "wager" if self.amount.hasFocus() else "deal"):
            button.click()

    def _button(self, *roles: str) -> MoveButton | None:
        return next((one for one in self.moves.buttons if one.option and one.option.role in roles), None)

    def _choose(self, option: Option) -> None:
        if option.group or option in self.view.controls:
            self.control_chosen.emit(option)
            return
        command = f"{option.verb} {self._argument(option)}".strip()
        if self.amount.hasFocus():
            self.setFocus()
        question = question_before(self.view, option, self.amount.amount)
        self.chosen.emit(command, self.view.turn, replace(option, confirm=question))

    def _argument(self, option: Option) -> str:
        return self.amount.text() if option.takes_amount else ""

    @abstractmethod
    def _draw(self, view: View, choices: Choices) -> None: ...


def _verb(widget: QWidget | None) -> str | None:
    return widget.option.verb if isinstance(widget, MoveButton) and widget.option else None
