"""Asks who the player is, in hands that do not say."""

from collections.abc import Sequence
from concurrent.futures import CancelledError

from PySide6.QtWidgets import QComboBox, QWidget

from feltwork.desktop.dialogs.base import Dialog
from feltwork.desktop.tasks import answer
from feltwork.desktop.widgets.basic import label
from feltwork.protocol.history import WHO_QUESTION


class WhoDialog(Dialog):
    def __init__(self, parent: QWidget, candidates: Sequence[str]) -> None:
        super().__init__(parent, "Import")
        self.name = QComboBox(editable=True)
        self.name.setAccessibleName(WHO_QUESTION)
        self.name.addItems(candidates)
        self.name.setCurrentIndex(-1)  # a hasty Enter must not claim a stranger's hands
        self.arrange(
            label(f"{WHO_QUESTION} Choose a name, or type yours.", wrap=True), self.name, agree="Import"
        )
        self.dismiss.setText("Leave them out")

    def submit(self) -> None:
        if self.name.currentText().strip():
            self.accept()


async def ask_who(parent: QWidget, candidates: Sequence[str]) -> str:
    """Empty if the player will not say."""
    dialog = WhoDialog(parent, candidates)
    try:
        await answer(dialog)
    except CancelledError:
        return ""
    return dialog.name.currentText()
