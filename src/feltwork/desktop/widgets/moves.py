"""Buttons for the options in a view. They keep their places, and are enabled while on offer."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from feltwork.desktop.widgets.basic import add_shortcut, escape_mnemonics, row
from feltwork.desktop.widgets.painting import paint_text, painting
from feltwork.protocol import Option

_SMALLEST_BUTTON = QSize(94, 0)


class MoveButton(QPushButton):
    def __init__(self, text: str, verbs: Sequence[str]) -> None:
        super().__init__(text)
        self.setObjectName("move")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.verbs, self.resting_text = verbs, text
        self.option: Option | None = None
        self._shortcut = add_shortcut(self, "")
        self.offer(None)

    def offer(self, option: Option | None) -> None:
        self.option = option
        key = option.key.upper() if option else ""
        self.setText(escape_mnemonics(option.text or option.verb) if option else self.resting_text)
        self.setEnabled(option is not None)
        self._shortcut.setKey(QKeySequence(key))
        self.setAccessibleDescription(key and f"Key {key}")

    def sizeHint(self) -> QSize:  # noqa: N802
        # Not `setMinimumWidth`, which would let a crowded row squeeze a longer text down to it.
        return super().sizeHint().expandedTo(_SMALLEST_BUTTON)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.option and self.isEnabled():
            with painting(self) as painter:
                paint_text(
                    painter, self.option.key.upper(), QRectF(self.width() - 17, 3, 12, 12), 9, "#6b4e0e"
                )


class MoveBar(QWidget):
    chosen = Signal(object)  # an Option

    def __init__(self, places: dict[str, Sequence[str]]) -> None:
        """`places` gives each button's resting text and its verbs. Other verbs get buttons as they come."""
        super().__init__()
        self.setAccessibleName("Moves")
        self._row = row(None)
        self.setLayout(self._row)
        self.buttons: dict[str, MoveButton] = {}
        for text, verbs in places.items():
            self._add(text, verbs)

    def offer(self, options: Sequence[Option], kept: Collection[str]) -> None:
        """The buttons named in `kept` stay in sight while they are not on offer."""
        for option in options:
            if not any(option.verb in button.verbs for button in self.buttons.values()):
                self._add(option.verb, (option.verb,))
        for text, button in self.buttons.items():
            offered = next((option for option in options if option.verb in button.verbs), None)
            button.offer(offered)
            if offered is None and text not in kept:
                button.hide()
        # Only after the others have gone: all of them at once would widen the window.
        for text, button in self.buttons.items():
            if button.option or text in kept:
                button.show()

    def _add(self, text: str, verbs: Sequence[str]) -> None:
        button = MoveButton(text, verbs)
        button.clicked.connect(lambda: self.chosen.emit(button.option))
        self._row.insertWidget(len(self.buttons), button)
        if self.buttons:
            self.setTabOrder([*self.buttons.values()][-1], button)
        self.buttons[text] = button
