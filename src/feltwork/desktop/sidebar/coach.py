"""What the coach says: a hint with each move's worth, or a remark on the last move."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QScrollArea

from feltwork.desktop.sidebar.small_squares import SmallSquares
from feltwork.desktop.widgets.basic import Listing, announce, button, column, container, label, row
from feltwork.desktop.widgets.theme import GOLD
from feltwork.display.table import STILL_THINKING, THINKING, THINKING_SECONDS
from feltwork.protocol import Hint, HintLine, Remark, View

_LINES_IN_SIGHT = 5
_TEXT_WIDTH, _MARGIN, _ALWAYS_IN_SIGHT = 280, 10, 160  # pixels


class CoachBox(QFrame):
    picked = Signal(str)  # the command of a line that the player points at
    followed = Signal(str)  # the address of a report

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("coach")
        self.setAccessibleName("Coach")
        self.words, self._detail = label(wrap=True), label("", "aside", wrap=True)
        self.lines = Listing("Each move's worth", ("Move", "Worth"))
        self.lines.setHeaderHidden(True)
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lines.currentItemChanged.connect(self._point)
        self.squares, self.link = SmallSquares(), button("", self._follow_link)
        # A poker hint is taller than a small window.
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._parts = column(self.words, self.lines, self._detail, self.squares, None, spacing=6)
        content = container(self._parts)
        self._scroll.setWidget(content)
        for part in (self._scroll.viewport(), content):
            part.setAutoFillBackground(False)
        self._heading = row(label("Coach", "heading"), None, self.link)
        self.setLayout(column(self._heading, self._scroll, spacing=6, margin=_MARGIN))
        self._hint: Hint | None = None
        self._turn: int | None = None  # that a hint was asked for
        self._round = 0
        self._slow = QTimer(self, singleShot=True, interval=1000 * THINKING_SECONDS)
        self._slow.timeout.connect(lambda: self.words.setText(STILL_THINKING))
        self.hide()

    def think(self, view: View) -> None:
        self._say(THINKING)
        self._turn = view.turn
        self._slow.start()

    def show_hint(self, hint: Hint) -> None:
        self._say(hint.text, hint.note)
        self._hint, self._turn = hint, hint.turn
        for line in hint.lines:
            self._add(line)
        self.lines.setVisible(bool(hint.lines))
        self.lines.setFixedHeight(self.lines.sizeHintForRow(0) * min(len(hint.lines), _LINES_IN_SIGHT) + 12)
        self.squares.show_squares(hint.squares)
        self.link.setText(hint.link.text if hint.link else "")
        self.link.setVisible(hint.link is not None)
        self._fit()

    def show_remark(self, remark: Remark) -> None:
        self._say(remark.text)

    def follow(self, view: View) -> None:
        """A hint holds for its turn, and a remark for its round."""
        if view.number != self._round if self._turn is None else view.turn != self._turn:
            self.hide()
        self._round = view.number

    def _say(self, words: str, detail: str = "") -> None:
        self._hint = self._turn = None
        self._slow.stop()
        self.lines.clear()
        for part in (self.lines, self.squares, self.link):
            part.hide()
        self.words.setText(words)
        self._show_detail(detail)
        self.show()
        announce(self, words)

    def _add(self, line: HintLine) -> None:
        item = self.lines.add(f"★ {line.text}" if line.best else line.text, line.value_text)
        spoken = ("Best" * line.best, line.text, line.value_text, line.detail)
        item.setData(0, Qt.ItemDataRole.AccessibleTextRole, ". ".join(filter(None, spoken)))
        if line.best:
            self._show_detail(line.detail or self._detail.text())
            for index in range(item.columnCount()):
                item.setForeground(index, QColor(GOLD))

    def _point(self) -> None:
        if self._hint and self.lines.chosen >= 0:
            line = self._hint.lines[self.lines.chosen]
            self._show_detail(line.detail or self._hint.note)
            self.picked.emit(line.do)

    def _show_detail(self, text: str) -> None:
        self._detail.setText(text)
        self._detail.setVisible(bool(text))
        self._fit()

    def _fit(self) -> None:
        """As tall as what it holds, where there is room."""
        height = self._parts.totalHeightForWidth(_TEXT_WIDTH)
        self._scroll.setMinimumHeight(min(height, _ALWAYS_IN_SIGHT))
        self.setMaximumHeight(self._heading.sizeHint().height() + height + 3 * _MARGIN)

    def _follow_link(self) -> None:
        if self._hint and self._hint.link:
            self.followed.emit(self._hint.link.to)
