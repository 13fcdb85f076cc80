"""Helpers for making widgets and layouts. Their text is always plain, so a name cannot inject markup."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QColor, QKeySequence, QPalette, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

REPEATABLE = "repeatable"  # the property of a button that people press several times in a row on purpose

_Box = TypeVar("_Box", bound=QBoxLayout)
_Part = QWidget | QLayout | int | None


def label(text: str = "", style: str = "", *, wrap: bool = False) -> QLabel:
    """`style` is a name in the theme's sheet."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setObjectName(style)
    made.setWordWrap(wrap)
    return made


def escape_mnemonics(text: str) -> str:
    """For the text of a button or a menu, where a single ampersand would mark a shortcut."""
    return text.replace("&", "&&")


def button(
    text: str, pressed: Callable[[], object], style: str = "", *, repeatable: bool = False
) -> QPushButton:
    made = QPushButton(text)
    made.setProperty(REPEATABLE, repeatable)
    made.setObjectName(style)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: pressed())
    return made


def restyle(widget: QWidget, style: str) -> None:
    if widget.objectName() != style:
        widget.setObjectName(style)
        widget.style().unpolish(widget)  # Qt does not look at the sheet again by itself
        widget.style().polish(widget)


def add_shortcut(target: QAbstractButton, key: str) -> QShortcut:
    """Unlike `setShortcut`, which animates the press for 100 ms first, this clicks the button at once."""
    shortcut = QShortcut(QKeySequence(key), target)
    shortcut.setAutoRepeat(False)
    shortcut.activated.connect(target.click)
    return shortcut


def field(name: str, text: str = "", placeholder: str = "") -> QLineEdit:
    made = QLineEdit(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(placeholder)
    return made


def row(*parts: _Part, spacing: int = 10, margin: int = 0) -> QHBoxLayout:
    """Parts side by side. A number is a gap in pixels, and None takes up the slack."""
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: _Part, spacing: int = 10, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def _filled(box: _Box, parts: Sequence[_Part], spacing: int, margin: int) -> _Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QWidget):
            box.addWidget(part)
        else:
            box.addLayout(part)
    return box


def container(layout: QLayout, name: str = "") -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    made.setAccessibleName(name)
    return made


def fill(widget: QWidget, colour: str) -> None:
    palette = widget.palette()
    palette.setColor(QPalette.ColorRole.Window, QColor(colour))
    widget.setPalette(palette)
    widget.setAutoFillBackground(True)


def announce(source: QObject, text: str) -> None:
    """Have a screen reader say this."""
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


class Listing(QTreeWidget):
    """Rows of text under headings. One column takes the slack, and those after it hold figures."""

    def __init__(self, name: str, headings: Sequence[str], wide: int = 0) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setAllColumnsShowFocus(True)
        self._wide = wide
        self.setHeaderItem(self._item(headings))
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(self._wide, QHeaderView.ResizeMode.Stretch)

    def add(self, *cells: str) -> QTreeWidgetItem:
        item = self._item(cells)
        self.addTopLevelItem(item)
        return item

    @property
    def chosen(self) -> int:
        """The current row, or -1."""
        return self.currentIndex().row()

    def _item(self, cells: Sequence[str]) -> QTreeWidgetItem:
        item = QTreeWidgetItem(list(cells))
        for index in range(self._wide + 1, len(cells)):
            item.setTextAlignment(index, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return item
