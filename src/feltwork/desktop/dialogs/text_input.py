"""Asks for one line of text: a name, or a link."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from feltwork.desktop.dialogs.base import RoomDialog
from feltwork.desktop.session import Session
from feltwork.desktop.tasks import Flow
from feltwork.desktop.widgets.basic import field, label


class TextInputDialog(RoomDialog):
    """It stays open until `use` has accepted the text."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        title: str,
        question: str,
        agree: str,
        use: Callable[[str], Flow],
    ) -> None:
        super().__init__(parent, title, session)
        self._use = use
        self.line = field(question)
        self.arrange(label(question, wrap=True), self.line, agree=agree)

    def suggest(self, text: str) -> None:
        self.line.setText(text)
        self.line.selectAll()

    def submit(self) -> None:
        self.finish_with(self._use(self.line.text()))
