"""The small dialogs that ask one thing: yes or no, a line of text, one of a few, or a file."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFileDialog, QGridLayout, QWidget

from feltwork.desktop.dialogs.base import Dialog, RoomDialog
from feltwork.desktop.session import Session
from feltwork.desktop.tasks import Flow, answer
from feltwork.desktop.widgets.basic import button, escape_mnemonics, field, label
from feltwork.protocol import Option, View
from feltwork.protocol.history import WHO_QUESTION

_ACROSS = 2


async def is_accepted(dialog: Dialog) -> bool:
    """Unlike with `answer`, the flow goes on if it is dismissed."""
    try:
        await answer(dialog)
    except CancelledError:
        return False
    return True


class _Question(Dialog):
    """Enter and Esc both refuse."""

    def __init__(self, parent: QWidget, question: str, agree: str, refuse: str = "Cancel") -> None:
        super().__init__(parent, "Are you sure?")
        self.arrange(label(question, wrap=True), agree=agree)
        self.setAccessibleDescription(question)
        self.agree.setDefault(False)
        self.dismiss.setText(refuse)
        self.dismiss.setDefault(True)


class MoveQuestion(_Question):
    """It goes away when the clock or another device makes the move."""

    def __init__(self, parent: QWidget, option: Option, turn: int) -> None:
        super().__init__(parent, option.confirm, option.text)
        self._turn = turn

    def show_view(self, view: View) -> None:
        if view.turn != self._turn:
            self.reject()


async def agrees(parent: QWidget, question: str, agree: str, refuse: str = "Cancel") -> bool:
    return await is_accepted(_Question(parent, question, agree, refuse))


class TextQuestion(RoomDialog):
    def __init__(self, parent: QWidget, session: Session, title: str, question: str, agree: str) -> None:
        super().__init__(parent, title, session)
        self.line = field(question)
        self.arrange(label(question, wrap=True), self.line, agree=agree)

    async def ask(self, use: Callable[[str], Flow], suggested: str = "", error: str = "") -> None:
        """It stays open until `use` has accepted the text."""
        self._use = use
        self.line.setText(suggested)
        self.line.selectAll()
        self.explain(error)
        await answer(self)

    def submit(self) -> None:
        self.run(self._hand_over())

    async def _hand_over(self) -> None:
        self.agree.setEnabled(False)
        try:
            await self._use(self.line.text())
        except Exception:  # a refusal, or a question of its own that was dismissed
            self.agree.setEnabled(True)
            raise
        self.accept()


class WhoQuestion(Dialog):
    """Who the player is, in the hands that they import."""

    def __init__(self, parent: QWidget, candidates: Sequence[str]) -> None:
        super().__init__(parent, "Import")
        self.name = QComboBox(editable=True)
        self.name.setAccessibleName(WHO_QUESTION)
        self.name.addItems(candidates)
        self.name.setCurrentIndex(-1)  # a hasty Enter must not claim a stranger's hands
        question = label(f"{WHO_QUESTION} Choose a name, or type yours.", wrap=True)
        self.arrange(question, self.name, agree="Import")
        self.dismiss.setText("Leave them out")

    def submit(self) -> None:
        if self.name.currentText().strip():
            self.accept()


async def one_of(parent: QWidget, title: str, options: Sequence[Option]) -> Option:
    """Of the controls that wait behind one button, such as the games that may be named."""
    dialog, grid, chosen = Dialog(parent, title), QGridLayout(), list[Option]()
    for at, option in enumerate(options):
        way = button(escape_mnemonics(option.text), partial(chosen.append, option))
        way.clicked.connect(dialog.accept)
        grid.addWidget(way, *divmod(at, _ACROSS))
    dialog.arrange(grid)
    await answer(dialog)
    return chosen[0]


async def file_to_open(parent: QWidget, title: str) -> str:
    return (await _chosen(QFileDialog(parent, title, fileMode=QFileDialog.FileMode.ExistingFile)))[0]


async def paths_to_open(parent: QWidget, title: str, *, folder: bool) -> list[str]:
    mode = QFileDialog.FileMode.Directory if folder else QFileDialog.FileMode.ExistingFiles
    return await _chosen(QFileDialog(parent, title, fileMode=mode))


async def file_to_save(parent: QWidget, title: str, name: str) -> Path:
    chooser = QFileDialog(parent, title)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)  # it asks before replacing a file
    chooser.selectFile(name)
    return Path((await _chosen(chooser))[0])


async def _chosen(chooser: QFileDialog) -> list[str]:
    await answer(chooser)
    return chooser.selectedFiles()
