"""The strip above a table whose game changes: which is on, which is next, and a new one's lines of help."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from feltwork.desktop.widgets.basic import announce, button, column, label, row
from feltwork.display.night import mix_lines, primer
from feltwork.protocol import View


class GamesBar(QFrame):
    asked = Signal()  # for the list of games

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("box")
        self.setAccessibleName("Games")
        self.on, self.following, self.primer = label("", "heading"), label(), label("", "aside", wrap=True)
        self._list = button("Games", self.asked.emit)
        layout = column(row(self.on, 12, self.following, None, self._list), self.primer, spacing=0)
        layout.setContentsMargins(12, 3, 6, 3)
        self.setLayout(layout)
        self.hide()

    def show_view(self, view: View) -> None:
        lines, help_text = mix_lines(view), primer(view)
        if help_text and help_text != self.primer.text():
            announce(self, help_text)
        self.on.setText(lines[0] if lines else view.table.title if view.table else "")
        self.following.setText(" · ".join(lines[1:]))
        self.primer.setText(help_text)
        self.primer.setVisible(bool(help_text))
        self._list.setVisible(bool(lines))
        self.setVisible(bool(lines or help_text))
