"""Lines that scroll by: the log of play, and the chat."""

from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from feltwork.desktop.parts import theme

_LINES_KEPT = 1000


class Transcript(QPlainTextEdit):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setMaximumBlockCount(_LINES_KEPT)
        self.setMinimumHeight(48)

    def add(self, text: str, *, lead: str = "", colour: str = theme.PAPER) -> None:
        """`lead` comes first, in bold. Someone who has scrolled back is left where they are."""
        bar = self.verticalScrollBar()
        following = bar.value() >= bar.maximum() - 1
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not self.document().isEmpty():
            cursor.insertBlock()
        cursor.insertText(lead, _style(theme.GOLD, QFont.Weight.Bold))
        cursor.insertText(text, _style(colour, QFont.Weight.Normal))
        if following:
            bar.setValue(bar.maximum())


def _style(colour: str, weight: QFont.Weight) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(QColor(colour))
    style.setFontWeight(weight)
    return style
