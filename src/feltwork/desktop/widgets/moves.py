"""A row of buttons for options."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.basic import add_shortcut, escape_mnemonics, restyle, row
from feltwork.desktop.widgets.painting import paint_text, painting
from feltwork.protocol import Option

_SMALLEST_BUTTON = QSize(94, 0)


class MoveButton(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.option: Option | None = None
        self._shortcut = add_shortcut(self, "")

    def offer(self, place: Option | str, style: str) -> None:
        self.option = option = place if isinstance(place, Option) else None
        key = option.key.upper() if option else ""
        self.setText(escape_mnemonics(place if isinstance(place, str) else place.text or place.verb))
        self.setEnabled(option is not None)
        self._shortcut.setKey(QKeySequence(key))
        self.setAccessibleDescription(key and f"Key {key}")
        restyle(self, style)

    def nextCheckState(self) -> None:  # noqa: N802
        """A press ticks nothing: only the table's answer does."""

    def sizeHint(self) -> QSize:
        # Not `setMinimumWidth`, which would let a crowded row squeeze a longer text down to it.
        return super().sizeHint().expandedTo(_SMALLEST_BUTTON)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.option and self.isEnabled():
            colour = "#6b4e0e" if self.objectName() == "move" or self.isChecked() else theme.FADED
            with painting(self) as painter:
                paint_text(painter, self.option.key.upper(), QRectF(self.width() - 16, 3, 12, 12), 9, colour)


class MoveBar(QWidget):
    chosen = Signal(object)  # an Option

    def __init__(self, name: str, *, small: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._small, self._row = small, row(None)
        self.setLayout(self._row)
        self.buttons: list[MoveButton] = []

    def offer(self, places: Sequence[Option | str], ticked: str | None = None) -> None:
        """A text is a disabled button that keeps a move's place. `ticked`, a verb, makes them toggles."""
        while len(self.buttons) < len(places):
            self._add()
        for button in self.buttons[len(places) :]:
            button.hide()
            button.offer("", "")
        for button, place in zip(self.buttons, places, strict=False):
            button.offer(place, "choice" if self._small else "move" if _stands_out(place) else "quiet")
            button.setCheckable(ticked is not None)
            button.setChecked(bool(button.option and button.option.verb == ticked))
            button.show()

    def _add(self) -> None:
        button = MoveButton()
        button.clicked.connect(lambda: self.chosen.emit(button.option))
        self._row.insertWidget(len(self.buttons), button)
        if self.buttons:
            self.setTabOrder(self.buttons[-1], button)
        self.buttons.append(button)


def _stands_out(place: Option | str) -> bool:
    return isinstance(place, str) or place.primary or place.role in ("wager", "extra")
