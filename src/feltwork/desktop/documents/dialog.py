"""Shows a report: asks for it, keeps what is typed into it, and follows its links."""

from collections.abc import AsyncGenerator, Callable
from concurrent.futures import Future
from contextlib import aclosing
from functools import partial
from typing import Any

import shiboken6
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QProgressBar, QPushButton, QWidget

from feltwork.client import Client, ConnectionLostError
from feltwork.client.files import save_link
from feltwork.client.importing import import_paths, where_files_go
from feltwork.client.polling import successor
from feltwork.desktop.dialogs.base import RoomDialog
from feltwork.desktop.dialogs.questions import WhoQuestion, agrees, file_to_save, is_accepted, paths_to_open
from feltwork.desktop.dialogs.replay import show_round
from feltwork.desktop.documents.fields import FieldView
from feltwork.desktop.documents.sheet import Sheet
from feltwork.desktop.session import Session
from feltwork.desktop.widgets.basic import announce, button, container, label, row
from feltwork.desktop.widgets.drops import FileDrops
from feltwork.desktop.widgets.look import Look
from feltwork.display.documents import query_of, round_at
from feltwork.errors import FeltworkError
from feltwork.protocol import View, documents
from feltwork.protocol.documents import Document, Form, Link, ReportRequest, Working
from feltwork.protocol.forms import Field
from feltwork.protocol.history import FOLDER, Imported, ImportStep

_PATIENT_MILLISECONDS = 1000


class ReportDialog(RoomDialog):
    """It is accepted once its report is done. `document.address` then says where to go on to."""

    _stepped = Signal(object, object)  # from the card room's thread: a request, and a step of its answer

    def __init__(self, parent: QWidget, session: Session, client: Client, address: str) -> None:
        super().__init__(parent, "Feltwork", session)
        self._client, self.look = client, Look(session.preferences.chosen.four_colours)
        self.document, self._values = Document("", address=address), dict[str, str]()
        self._typed: dict[str, str] = {}  # after the last request left, so it must outlast the answer
        self._accounts: object = None
        self._request: ReportRequest | None = None
        self._if_stopped = ""
        self._imports: list[list[str]] = []
        self._unanswered = False  # the request has had neither a document nor a refusal
        self._answer: Future[Any] = Future()
        self._polling: Future[Any] = Future()
        self._waiting: list[Callable[[], ReportRequest]] = []  # behind a change, whose answer may set fields
        self._sheet = Sheet(self)
        self._doing, self._bar = label("", "aside"), QProgressBar(textVisible=False)
        self.news = label(wrap=True)
        self._work = container(row(self._doing, self._bar, button("Stop", self._stop)))
        self.arrange(self._sheet, self._work, self.news, agree="OK", stretch=self._sheet)
        self._show_foot()
        self.dismiss.setAutoDefault(False)
        self._work.hide()
        self._sheet.setFocus()
        self._stepped.connect(self._take)
        FileDrops(self, self.take_files)
        self._ask(ReportRequest(address))

    def follow(self, address: str) -> None:
        if found := round_at(address):
            self.run(self._replay(*found))
        elif address == "/" or address.startswith("/t/"):
            self._take(self._request, Document("", address=address, done=True))
        else:
            self._ask(ReportRequest(documents.resolved(address, self.document)))

    def show_view(self, view: View) -> None:
        """A report about this table follows its accounts."""
        if (table := view.table) and query_of(self.document.address).get("table") == table.id:
            accounts = (table.ledger, table.settle, table.series, table.tournament, table.closed)
            if accounts != self._accounts and not documents.values_in(self.document.blocks):
                self._accounts = accounts
                self._ask(ReportRequest(self.document.address))

    def press(self, link: Link) -> None:
        self.run(self._press(link))

    def take_files(self, paths: list[str]) -> None:
        """Those that come during an import wait for it, and the same ones again are passed over."""
        if paths not in self._imports:
            self._imports.append(paths)
            if len(self._imports) == 1:
                self.run(self._import_in_turn())

    def submit(self) -> None:
        if self._sheet.concluding:
            self.press(self._sheet.concluding)

    def field_view(self, field: Field) -> FieldView:
        view = FieldView(field, self.run)
        view.typed.connect(partial(self._type, field))
        view.changed.connect(partial(self._change, field))
        view.pressed.connect(partial(self.press, Link(field.button, action=field.name)))
        return view

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif isinstance(focused := self.focusWidget(), QPushButton):
            focused.click()
        elif (field := self._sheet.focused_field) and field.button:
            self.press(Link(field.button, action=field.name))
        elif form := self._sheet.first_form:
            blank = [name for name in documents.values_in(form.blocks) if not self._values[name].strip()]
            if form.in_turn and blank and isinstance(focused, QLineEdit) and focused.text().strip():
                self._sheet.focus(blank[0])
            else:
                self.press(form.buttons[0])

    async def _press(self, link: Link) -> None:
        self._tell("")
        if link.confirm and not await agrees(self, link.confirm, link.text.removesuffix("…")):
            self._tell("Nothing was done.")
        elif link.action:
            is_at_work = self._unanswered or (self._work.isVisible() and not self._typed)
            if not (is_at_work and self._request and self._request.action == link.action):
                self._queue(
                    lambda: ReportRequest(link.to or self.document.address, self._values, link.action)
                )
        elif link.imports:
            self.take_files(
                await paths_to_open(self, link.text.removesuffix("…"), folder=link.name == FOLDER)
            )
        elif link.file:
            await self._save(link)
        elif link.content:
            QGuiApplication.clipboard().setText(link.content)
            self._tell("Copied.")
        else:
            self.follow(link.to)

    async def _replay(self, number: int, step: int | None) -> None:
        self.follow(await show_round(self, self._client, number, step))

    async def _import_in_turn(self) -> None:
        try:
            told = [await self._import(paths) for paths in self._imports]
        finally:
            self._imports.clear()
        self._ask(ReportRequest(self.document.address))
        self._tell("\n".join(told).strip())

    async def _import(self, paths: list[str]) -> str:
        if (sent := where_files_go(self._client)) and not await agrees(self, sent, "Send them"):
            return ""
        imported = await self._upload(paths, None)
        if imported.candidates:
            who = WhoQuestion(self, imported.candidates)
            imported = await self._upload(paths, who.name.currentText() if await is_accepted(who) else "")
        return imported.text

    async def _upload(self, paths: list[str], me: str | None) -> Imported:
        def forward(step: ImportStep) -> None:
            self._stepped.emit(request, Working(step.text, step.share, self.document.address))

        request = self._request
        answered = self.while_open(import_paths(self._client, paths, me, forward))
        self._answer = answered.future
        try:
            return await answered
        finally:
            if shiboken6.isValid(self):
                self._work.hide()

    async def _save(self, link: Link) -> None:
        """The chooser asks before it replaces a file."""
        path = await file_to_save(self, link.text, link.file)
        notes = await self.session.background(save_link(self._client, link, path, replace=True))
        self._tell("\n".join([f"Saved as {path}", *notes]))

    def _type(self, field: Field, value: str) -> None:
        self._values[field.name] = self._typed[field.name] = value
        self._blame(None)
        self._sheet.show_values(self._values)

    def _change(self, field: Field, value: str) -> None:
        if not shiboken6.isValid(self) or self.document.done:  # a field loses the focus as its dialog goes
            return
        self._type(field, value)
        if field.live:
            change = {field.name: value}  # an earlier change's answer may come between, and set it back
            self._queue(
                lambda: ReportRequest(self.document.address, self._values | change, changed=field.name)
            )

    def _queue(self, request: Callable[[], ReportRequest]) -> None:
        if self._request and self._request.changed and self._unanswered:
            self._waiting.append(request)
        else:
            self._ask(request())

    def _ask(self, request: ReportRequest) -> None:
        self._answer.cancel()
        self._request, self._typed, self._unanswered = request, {}, True
        self._blame(None)
        self._tell("")
        answered = self.while_open(self._forward(request, self._client.report(request)))
        self._answer = answered.future

        async def finish() -> None:
            try:
                await answered
            except FeltworkError as error:
                if self._request is request:
                    self._blame(error, focus=not request.changed)
                    if not self.document.title:
                        self._show_failure(error)
            finally:
                if self._request is request and shiboken6.isValid(self):
                    self._work.hide()
                    self._go_on()

        self.run(finish())
        if self.document.title and not request.changed:
            QTimer.singleShot(_PATIENT_MILLISECONDS, self, partial(self._show_wait, request))

    def _show_failure(self, error: FeltworkError) -> None:
        """In the place of the first document."""
        again = Form([], [Link("Try again", self.document.address)], concludes=True)
        self._sheet.show_document(Document("", [again] * isinstance(error, ConnectionLostError)))
        self._show_foot()

    def _show_wait(self, request: ReportRequest) -> None:
        if self._unanswered and self._work.isHidden():
            self._take(request, Working("One moment…"))

    def _go_on(self) -> None:
        self._unanswered = False
        if self._waiting and self.isVisible():
            self._ask(self._waiting.pop(0)())

    async def _forward(self, request: ReportRequest, steps: AsyncGenerator[Document | Working, None]) -> None:
        async with aclosing(steps):
            async for step in steps:
                self._stepped.emit(request, step)

    def _stop(self) -> None:
        self._answer.cancel()
        if self._if_stopped:
            self._ask(ReportRequest(self._if_stopped))
        self._tell("Stopped.")

    def _take(
        self, request: ReportRequest | None, step: Document | Working, *, quietly: bool = False
    ) -> None:
        if request is not self._request:
            return
        if isinstance(step, Working):
            self._if_stopped = step.if_stopped
            self._doing.setText(step.text)
            self._bar.setValue(round(100 * step.share))
            self._work.show()
            return
        turned, self.document = step.title != self.document.title, step
        if step.done:
            self.accept()
            return
        given, focused = documents.values_in(step.blocks), self._sheet.focused_field
        self._values = given | {name: value for name, value in self._typed.items() if name in given}
        was_broad = self._sheet.is_broad
        self._sheet.show_document(step)
        self._sheet.show_values(self._values)
        self._show_foot()
        self._sheet.keep_place(focused, [self.dismiss, self.agree])
        self.setWindowTitle(step.title)
        self.setAcceptDrops(self._sheet.takes_imports)
        if step.news:
            self._tell(step.news)
        announce(self, step.spoken)
        if turned or (self._sheet.is_broad and not was_broad and not self._sheet.concluding):
            self._sheet.fit_dialog()
        if request and not request.changed:
            self._sheet.focus(step.focus)
        if request and request.action and not quietly:
            self.changed.emit(self._sheet.blocks)
        self._go_on()
        if step.question:
            self.press(step.question)
        self._polling.cancel()
        if step.poll:
            self.run(self._wait_with(step))

    async def _wait_with(self, waiting: Document) -> None:
        answered = self.while_open(successor(self._client, waiting))
        self._polling = answered.future
        following = await answered
        if self.document is waiting:
            self._take(self._request, following, quietly=bool(following.poll))  # progress swallows no press

    def _show_foot(self) -> None:
        link = self._sheet.concluding
        self.dismiss.setText("Cancel" if link else "Close")
        self.agree.setText(link.text if link else "")
        self.agree.setVisible(bool(link))

    def _blame(self, error: FeltworkError | None, *, focus: bool = True) -> None:
        """Beside the field at fault, if that is known. None takes the last error away."""
        at_field = self._sheet.blame(error)
        self.explain(error.labelled if error and not at_field else "")
        if error and at_field:
            announce(self, error.labelled)
            self._sheet.focus(error.field if focus else "")

    def _tell(self, news: str) -> None:
        self.news.setText(news)
        self.news.setVisible(bool(news))
        announce(self, news)
