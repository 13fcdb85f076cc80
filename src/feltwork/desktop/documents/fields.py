"""A form's field, with its label and a line for what is wrong with it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QWidget

from feltwork.client.files import file_as_value
from feltwork.desktop.dialogs.questions import file_to_open
from feltwork.desktop.tasks import Flow
from feltwork.desktop.widgets.basic import button, column, escape_mnemonics, field, label, row
from feltwork.protocol.forms import NO, YES, Choice, Field

_UNSTRETCHED = ("switch", "file", "tiles")


class _Lines(QPlainTextEdit):
    left = Signal()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.document().isModified():
            self.document().setModified(False)
            self.left.emit()


class _List(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # it scrolls the form, and must not change what passes under the pointer


class FieldView(QWidget):
    typed = Signal(str)  # at each key
    changed = Signal(str)  # once the value is meant
    pressed = Signal()  # its button

    def __init__(self, block: Field, run: Callable[[Flow], None]) -> None:
        super().__init__()
        self.block, self._run = block, run
        self.show_value: Callable[[str], object] = lambda _: None
        self._about = label(block.about, "aside", wrap=True)
        self.control = self._control()
        self.control.setAccessibleName(block.label)
        self.control.setAccessibleDescription(block.about)
        self.problem = label("", "problem", wrap=True)
        self.problem.hide()
        name = [label(block.label, "aside", wrap=True)] * (block.kind != "switch")
        beside: list[QWidget | None] = [None] * (block.kind in _UNSTRETCHED)
        beside += [button(escape_mnemonics(block.button), self.pressed.emit)] if block.button else []
        self.setLayout(column(*name, row(self.control, *beside), self._about, self.problem, None, spacing=3))
        self._about.setVisible(bool(block.about) or any(one.detail for one in self._described))

    def blame(self, problem: str) -> None:
        if problem != self.problem.text():
            self.problem.setText(problem)
            self.problem.setVisible(bool(problem))
            self.control.setProperty("invalid", bool(problem))
            self.control.style().polish(self.control)

    @property
    def _described(self) -> Sequence[Choice]:
        """The choices whose details stand under the list, one at a time."""
        return self.block.choices if self.block.kind == "radio" else ()

    def _control(self) -> QWidget:
        block = self.block
        if block.kind == "switch":
            switch = QCheckBox(escape_mnemonics(block.label))
            switch.clicked.connect(lambda ticked: self.changed.emit(YES if ticked else NO))
            self.show_value = lambda value: switch.setChecked(value == YES)
            return switch
        if block.kind == "file":
            return button("Choose a file…", lambda: self._run(self._choose_file()))
        return self._list() if block.choices else self._lines() if block.kind == "lines" else self._line()

    def _list(self) -> QWidget:
        box = _List()
        for choice in self.block.options:
            detail = "" if self._described else choice.detail
            box.addItem(" · ".join(filter(None, (choice.label, detail))), choice.value)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        if self.block.kind == "tiles":
            box.setFixedWidth(320)
        box.activated.connect(lambda: self.changed.emit(box.currentData()))

        def show_value(value: str) -> None:
            box.setCurrentIndex(box.findData(value))
            self._about.setText(
                next((one.detail for one in self._described if one.value == value), self.block.about)
            )

        self.show_value = show_value
        return box

    def _lines(self) -> QWidget:
        lines = _Lines()
        lines.setTabChangesFocus(True)
        lines.setPlaceholderText(self.block.placeholder)
        lines.setFixedHeight(24 + 16 * min(self.block.value.count("\n") + 2, 10))
        lines.textChanged.connect(lambda: self.typed.emit(lines.toPlainText()) if lines.hasFocus() else None)
        lines.left.connect(lambda: self.changed.emit(lines.toPlainText()))
        self.show_value = lambda value: None if value == lines.toPlainText() else lines.setPlainText(value)
        return lines

    def _line(self) -> QWidget:
        line: QLineEdit = field("", placeholder=self.block.placeholder)
        line.textEdited.connect(self.typed)

        def finish() -> None:
            if line.isModified():
                line.setModified(False)
                self.changed.emit(line.text())

        line.editingFinished.connect(finish)
        self.show_value = lambda value: None if value == line.text() else line.setText(value)
        return line

    async def _choose_file(self) -> None:
        self.changed.emit(file_as_value(await file_to_open(self, self.block.label)))
