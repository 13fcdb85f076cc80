"""Lines that scroll by: the log of play, and the chat."""

from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from feltwork.desktop.widgets import theme

_LINES_KEPT = 1000


class Transcript(QTextEdit):
    def __init__(self, name: str, gap: int = 4, *, follow: bool = True) -> None:
        super().__init__()
        self._gap = gap
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.document().setMaximumBlockCount(_LINES_KEPT)
        self.setMinimumHeight(48)
        self._end = 0
        if follow:
            self.verticalScrollBar().rangeChanged.connect(self._follow)

    def add(self, text: str, *, lead: str = "", colour: str = theme.PAPER) -> None:
        """`lead` comes first, in bold."""
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not self.document().isEmpty():
            spacing = QTextBlockFormat()
            spacing.setTopMargin(self._gap if text else 2 * self._gap + 4)
            cursor.insertBlock(spacing)
        cursor.insertText(lead, _style(theme.GOLD, QFont.Weight.Bold))
        cursor.insertText(text, _style(colour, QFont.Weight.Normal))

    def _follow(self, start: int, end: int) -> None:
        """Keep the last line in sight, unless the reader has scrolled back."""
        if self.verticalScrollBar().value() >= min(self._end, end):
            self.verticalScrollBar().setValue(end)
        self._end = end


def _style(colour: str, weight: QFont.Weight) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(QColor(colour))
    style.setFontWeight(weight)
    return style
