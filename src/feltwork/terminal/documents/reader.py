"""Shows a report page by page, and does what each of the player's lines asks of it."""

import time
from pathlib import Path

from msgspec.structs import replace

from feltwork.client import Client
from feltwork.client.files import save_link
from feltwork.display.documents import past_address, round_at
from feltwork.errors import FeltworkError
from feltwork.protocol.documents import (
    Cards,
    Countdown,
    Document,
    Holding,
    Link,
    ReportRequest,
    Section,
    resolved,
    walk,
)
from feltwork.protocol.forms import NO, YES, Field
from feltwork.saving import replace_question
from feltwork.terminal.documents.drawing import drawn
from feltwork.terminal.documents.fields import field_page, value_of
from feltwork.terminal.documents.importing import import_files
from feltwork.terminal.documents.layout import Layout, Target
from feltwork.terminal.documents.line_editor import edited, editor_page
from feltwork.terminal.documents.open_report import OpenReport
from feltwork.terminal.page import BACK, Choice, Page, verb_and_rest
from feltwork.terminal.pages.history import step_through
from feltwork.terminal.session import Session, ToMenu, ToTable, race

_NEXT_CARDS = Choice("next", "Next cards", "n")


async def open_address(session: Session, client: Client, address: str) -> None:
    """A report, or one of the screens that are made by hand."""
    if address == "/":
        raise ToMenu
    if address.startswith("/t/"):
        raise ToTable(client, address.removeprefix("/t/"))
    if found := round_at(address):
        number, step = found
        mistakes = () if step is None else await client.coach.mistakes(number)
        remark = " ".join(one.remark for one in mistakes if one.step == step)
        if (asked := await step_through(session, client, number, step or 0, remark)) is not None:
            await open_address(session, client, past_address(number, asked))
    else:
        await Reader(session, client).read(session.unfinished.pop(address, address))


class Reader:
    def __init__(self, session: Session, client: Client) -> None:
        self._session, self._client = session, client
        self._report = OpenReport(session.face, client)

    @property
    def document(self) -> Document:
        return self._report.document

    async def read(self, address: str) -> None:
        try:
            await self._report.ask(ReportRequest(address))
            await self._put_question()
        except FeltworkError as error:
            if not self.document.title:
                raise
            self._session.face.note(error.labelled, "error")
        await self._browse(None)
        if Layout(self.document, self._report.values).question:
            self._session.unfinished[address] = self.document.address
        if self.document.done and self.document.address:
            await open_address(self._session, self._client, self.document.address)

    async def _browse(self, within: Section | None) -> None:
        """The document or one of its folded sections, until the player goes back."""
        session = self._session
        while self.document.title and not self.document.done:
            if within and (within := self._found_again(within)) is None:
                return
            layout = Layout(within or self.document, self._report.values)
            page = layout.page
            if not layout.targets:
                await session.display(page)
                return
            asking = session.ask(page)
            line = await (race(asking, self._report.wait_for_news()) if self.document.poll else asking)
            if line is None:
                continue
            if line == BACK.command or not (line or layout.question):
                return
            with session.showing_errors(in_form=True):
                if not await self._take(layout, page, line):
                    return
                await self._put_question()

    async def _put_question(self) -> None:
        """The one that came with the document, such as whether to replace what is kept under a name."""
        while question := self.document.question:
            self._report.document = replace(self.document, question=None)
            await self._press(question, Page(self.document.title))

    def _found_again(self, section: Section) -> Section | None:
        sections = (one for one in walk(self.document.blocks) if isinstance(one, Section))
        return next((one for one in sections if (one.name, one.title) == (section.name, section.title)), None)

    async def _take(self, layout: Layout, page: Page, line: str) -> bool:
        """False if the line was meant for the page under this one."""
        name, value = verb_and_rest(line)
        number = line.lower().removeprefix("round").strip(" #")
        keeps_place = self._session.face.fills_screen and page.entries  # a slip must not lose it
        if line in layout.targets:
            await self._choose(layout.targets[line], page)
        elif field := self._report.field(name):
            await (self._set(field, value.removeprefix("=").strip()) if value else self._choose(field, page))
        elif self.document.commands and not number.isdecimal() and name != "help":
            await self._report.change(action=line)
        elif layout.move and line:
            await self._press(replace(layout.move, action=line), page)
        elif layout.asked and layout.button:
            await self._answer(layout.asked, line, page, layout.button)
        elif layout.lists_rounds and number.isdecimal() and len(number) < 10:
            await open_address(self._session, self._client, f"/history/{number}")
        elif layout.question or layout.button or layout.lists_rounds or number.isdecimal() or keeps_place:
            self._session.reject(line, page)
        else:
            self._session.pass_on(line)
            return False
        return True

    async def _choose(self, target: Target, page: Page) -> None:
        values = self._report.values
        if (
            isinstance(target, Section | Field)
            and (lines := self._report.field(target.name))
            and lines.commands
        ):
            await self._edit(lines.name)
        elif isinstance(target, Section):
            await self._browse(target)
        elif isinstance(target, Countdown):
            await self._count_down(target)
        elif isinstance(target, Link):
            await self._press(target, page)
        elif target.kind == "switch":
            await self._set(target, NO if values[target.name] == YES else YES)
        elif (typed := await self._session.ask(field_page(target, values[target.name]))) != BACK.command:
            await self._set(target, typed)

    async def _edit(self, name: str) -> None:
        session = self._session
        while field := self._report.field(name):
            if (line := await session.ask(page := editor_page(field))) == BACK.command:
                return
            with session.showing_errors(in_form=True):
                if (text := await edited(session, page, field, line)) is None:
                    await self._report.change(action=line)
                else:
                    await self._report.change({name: text})
                await self._put_question()

    async def _answer(self, fields: list[Field], first: str, page: Page, button: Target) -> None:
        self._report.values[fields[0].name] = first
        for field in fields[1:]:
            typed = await self._session.ask(page._replace(prompt=f"{field.label}?", entries=()))
            if typed == BACK.command:
                return
            self._report.values[field.name] = typed
        await self._choose(button, page)

    async def _count_down(self, block: Countdown) -> None:
        """No press is guarded: speed is the point."""
        began = time.perf_counter()
        for end in range(block.at_a_time, len(block.cards) + 1, block.at_a_time):
            cards = drawn(Cards([Holding("", block.cards[end - block.at_a_time : end])]))
            page = Page(self.document.title, cards, f"{end} of {len(block.cards)}.", enter=_NEXT_CARDS)
            if await self._session.ask(page) == BACK.command:
                return
        await self._report.ask(ReportRequest(f"{block.to}&seconds={time.perf_counter() - began:.1f}"))

    async def _set(self, field: Field, typed: str) -> None:
        if field.button:
            await self._report.change(action=f"{field.name} {typed}")
        elif field.live:
            await self._report.change({field.name: value_of(field, typed)})
        else:
            self._report.values[field.name] = value_of(field, typed)

    async def _press(self, link: Link, page: Page) -> None:
        session, address = self._session, self.document.address
        if link.confirm and not await session.confirm(page, link.confirm):
            session.face.note("Nothing was done.")
        elif link.action:
            await self._report.ask(ReportRequest(link.to or address, self._report.values, link.action))
        elif link.imports:
            await self._import(link)
        elif link.file:
            await self._save(link, page)
        elif link.content:
            session.face.copy(link.content)
        elif (to := resolved(link.to, self.document)).partition("?")[0] == address.partition("?")[0]:
            await self._report.ask(ReportRequest(to))
        else:
            await open_address(session, self._client, link.to)

    async def _save(self, link: Link, page: Page) -> None:
        path = Path(Path(link.file).name)  # a server chooses the name, and never the folder
        question = replace_question(path)
        if question and not await self._session.confirm(page, question):
            self._session.face.note("Nothing was written.")
            return
        notes = await save_link(self._client, link, path, replace=question is not None)
        self._session.face.note(" ".join([*notes, f"It is in {path.absolute()}"]))

    async def _import(self, link: Link) -> None:
        if news := await import_files(self._session, self._client, link.text.removesuffix("…")):
            await self._report.ask(ReportRequest(self.document.address))
            self._session.face.note(news)
