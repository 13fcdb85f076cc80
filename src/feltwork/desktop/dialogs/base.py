"""What all dialogs share."""

from collections.abc import Awaitable, Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtWidgets import QDialog, QFrame, QLayout, QLineEdit, QScrollArea, QWidget

from feltwork.desktop.session import Session
from feltwork.desktop.tasks import Flow, Pending
from feltwork.desktop.widgets.basic import announce, button, column, container, escape_mnemonics, label, row
from feltwork.desktop.widgets.placing import largest_size, move_into_sight

_Result = TypeVar("_Result")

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

    # A part of it asks something new, which the second half of a double click must not answer.
    changed = Signal(QWidget)

    def __init__(self, parent: QWidget, title: str, session: Session) -> None:
        super().__init__(parent, title)
        self.session = session

    def run(self, flow: Flow) -> None:
        self.explain("")
        self.session.tasks.start(flow, self, self.explain)

    def while_open(self, work: Awaitable[_Result]) -> Pending[_Result]:
        """Work for the background thread, which stops when the dialog closes."""
        pending = self.session.background(work)
        self.finished.connect(lambda: pending.future.cancel())
        return pending
