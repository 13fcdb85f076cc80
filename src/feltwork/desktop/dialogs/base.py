"""What all dialogs share, and the simplest questions."""

from collections.abc import Sequence
from concurrent.futures import CancelledError
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QFrame, QLayout, QLineEdit, QScrollArea, QWidget

from feltwork.desktop.session import Session
from feltwork.desktop.tasks import Flow, answer
from feltwork.desktop.widgets.basic import announce, button, column, container, escape_mnemonics, label, row
from feltwork.desktop.widgets.placing import largest_size, move_into_sight
from feltwork.protocol import Option, View

_NARROWEST = 384
_RESHAPING = (QEvent.Type.Show, QEvent.Type.LayoutRequest, QEvent.Type.Resize)


class Dialog(QDialog):
    """It stays within its screen. If its content cannot shrink that far, it scrolls above the buttons."""

    _body: QWidget | None = None  # until it scrolls

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.problem = label("", "problem", wrap=True)
        self.problem.hide()

    def arrange(
        self,
        *parts: QWidget | QLayout,
        agree: str = "",
        beside: Sequence[QWidget] = (),
        stretch: QWidget | None = None,
    ) -> None:
        """Stack the parts above Cancel and a button that says `agree`, or above Close if that is empty.

        `beside` are other buttons, for the far end of that row.
        """
        self.dismiss = button("Cancel" if agree else "Close", self.reject)
        buttons = [self.dismiss]
        if agree:
            self.agree = button(escape_mnemonics(agree), self.submit, "primary")
            self.agree.setDefault(True)
            buttons.append(self.agree)
        content = column(*parts, spacing=12)
        if stretch:
            content.setStretchFactor(stretch, 1)
        self._body = container(content)
        layout = column(self._body, self.problem, row(*beside, None, *buttons), spacing=12, margin=18)
        layout.addStrut(_NARROWEST)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        # An error is about what was in the fields, so it goes when they change.
        for line in self.findChildren(QLineEdit):
            line.textEdited.connect(self._clear_error)

    def event(self, event: QEvent) -> bool:
        if event.type() in _RESHAPING:
            QTimer.singleShot(0, self, self._fit_screen)  # once the layout has had its say
        return super().event(event)

    def _fit_screen(self) -> None:
        if not self.isVisible() or self.isMaximized() or self.isFullScreen():
            return
        largest = largest_size(self)
        if self.minimumSize().boundedTo(largest) != self.minimumSize():
            self._scroll_body()
        self.resize(self.size().boundedTo(largest))
        move_into_sight(self)

    def _scroll_body(self) -> None:
        if not (self._body and (layout := self.layout())):
            return
        size, area = self.size(), QScrollArea(widgetResizable=True)
        area.setFrameShape(QFrame.Shape.NoFrame)
        layout.replaceWidget(self._body, area)
        area.setWidget(self._body)
        self._body = None
        layout.setSizeConstraint(QLayout.SizeConstraint.SetMinAndMaxSize)
        layout.activate()
        self.resize(size.width() + area.verticalScrollBar().sizeHint().width(), size.height())

    def _clear_error(self) -> None:
        self.explain("")

    def submit(self) -> None:
        self.accept()

    def explain(self, error: str) -> None:
        self.problem.setText(error)
        self.problem.setVisible(bool(error))
        if self.isVisible():  # until then, its size is only Qt's stand-in
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        announce(self, error)


class RoomDialog(Dialog):
    """A dialog that calls the card room. If that goes wrong it says why, and keeps what was typed."""

    def __init__(self, parent: QWidget, title: str, session: Session) -> None:
        super().__init__(parent, title)
        self.session = session

    def run(self, flow: Flow) -> None:
        self.explain("")
        self.session.tasks.start(flow, self, self.explain)

    def finish_with(self, flow: Flow) -> None:
        """Close if the flow succeeds. Otherwise show its error."""

        async def finish() -> None:
            try:
                await flow
            except CancelledError:  # a question of its own was dismissed
                self.agree.setEnabled(True)
                return
            self.accept()

        def fail(error: str) -> None:
            self.agree.setEnabled(True)
            self.explain(error)

        self.agree.setEnabled(False)
        self.session.tasks.start(finish(), self, fail)


class _Question(Dialog):
    """Enter and Esc both refuse."""

    def __init__(self, parent: QWidget, question: str, agree: str, refuse: str = "Cancel") -> None:
        super().__init__(parent, "Are you sure?")
        self.arrange(label(question, wrap=True), agree=agree)
        self.setAccessibleDescription(question)
        self.agree.setDefault(False)
        self.dismiss.setText(refuse)
        self.dismiss.setDefault(True)

    async def agreed(self) -> bool:
        try:
            await answer(self)
        except CancelledError:
            return False
        return True


class MoveQuestion(_Question):
    """It goes away when the clock or another device makes the move."""

    def __init__(self, parent: QWidget, option: Option, turn: int) -> None:
        super().__init__(parent, option.confirm, option.text)
        self._turn = turn

    def show_view(self, view: View) -> None:
        if view.turn != self._turn:
            self.reject()


async def agrees(parent: QWidget, question: str, agree: str, refuse: str = "Cancel") -> bool:
    return await _Question(parent, question, agree, refuse).agreed()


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
