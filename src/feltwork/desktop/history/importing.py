"""What an import asks: whether the files may leave this computer, and who the player is in them."""

from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import CancelledError

from PySide6.QtWidgets import QComboBox, QWidget

from feltwork.client import Client
from feltwork.client.importing import where_files_go
from feltwork.desktop.dialogs.base import Dialog, agrees
from feltwork.desktop.tasks import answer
from feltwork.desktop.widgets.basic import label
from feltwork.protocol.history import WHO_QUESTION, Imported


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


async def import_asking(
    parent: QWidget, client: Client, import_as: Callable[[str | None], Awaitable[Imported]]
) -> Imported | None:
    """None if the player keeps the files to themselves."""
    if (sent := where_files_go(client)) and not await agrees(parent, sent, "Send them"):
        return None
    imported = await import_as(None)
    return await import_as(await _ask_who(parent, imported.candidates)) if imported.candidates else imported


async def _ask_who(parent: QWidget, candidates: Sequence[str]) -> str:
    """Empty if the player will not say."""
    dialog = WhoDialog(parent, candidates)
    try:
        await answer(dialog)
    except CancelledError:
        return ""
    return dialog.name.currentText()
