"""Shows a report page by page: asks for it, keeps what is typed into it, and follows its links."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import aclosing
from pathlib import Path

from msgspec.structs import replace

from feltwork.client import Client
from feltwork.client.polling import successor
from feltwork.coach.poker.addresses import past_address
from feltwork.display.documents import round_at
from feltwork.errors import FeltworkError
from feltwork.protocol.documents import (
    Cards,
    Countdown,
    Document,
    Holding,
    Link,
    ReportRequest,
    Section,
    Working,
    resolved,
    values_in,
    walk,
)
from feltwork.protocol.forms import Field
from feltwork.saving import replace_question, saving
from feltwork.terminal.documents.drawing import drawn
from feltwork.terminal.documents.fields import field_page, value_of
from feltwork.terminal.documents.importing import import_files, stoppable
from feltwork.terminal.documents.layout import Layout, Target, fields_shown
from feltwork.terminal.documents.line_editor import edited, editor_page
from feltwork.terminal.page import BACK, Choice, Page, verb_and_rest
from feltwork.terminal.pages.history import step_through
from feltwork.terminal.session import Session, ToMenu, ToTable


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
        self.document, self._values = Document(""), dict[str, str]()
        self._if_stopped = ""

    async def read(self, address: str) -> None:
        try:
            await self._ask(ReportRequest(address))
        except FeltworkError as error:
            if not self.document.title:
                raise
            self._session.face.note(error.labelled, "error")
        await self._browse(None)
        if Layout(self.document, self._values).question:
            self._session.unfinished[address] = self.document.address
        if self.document.done and self.document.address:
            await open_address(self._session, self._client, self.document.address)

    async def _browse(self, within: Section | None) -> None:
        """The document or one of its folded sections, until the player goes back."""
        session = self._session
        while self.document.title and not self.document.done:
            if within and (within := self._found_again(within)) is None:
                return
            layout = Layout(within or self.document, self._values)
            page = layout.page
            if not layout.targets:
                await session.display(page)
                return
            if (line := await self._line_or_news(page)) is None:
                continue
            if line == BACK.command or not (line or layout.question):
                return
            try:
                if not await self._take(layout, page, line):
                    return
            except FeltworkError as error:
                session.face.note(error.labelled, "error")

    async def _line_or_news(self, page: Page) -> str | None:
        """None if what the document waits for comes first."""
        if not self.document.poll:
            return await self._session.ask(page)
        line = asyncio.create_task(self._session.ask(page))
        news = asyncio.create_task(self._successor())
        try:
            await asyncio.wait([line, news], return_when=asyncio.FIRST_COMPLETED)
            if line.done():
                return line.result()
            self.document = news.result()
            self._values = values_in(self.document.blocks) | (self._values if self.document.poll else {})
            if self.document.news:
                self._session.face.note(self.document.news)
            return None
        finally:
            line.cancel()
            news.cancel()

    async def _successor(self) -> Document:
        """A face that scrolls would print a whole page at each step, so it waits for the last."""
        following = await successor(self._client, self.document)
        while following.poll and not self._session.face.fills_screen:
            following = await successor(self._client, following)
        return following

    def _found_again(self, section: Section) -> Section | None:
        sections = (one for one in walk(self.document.blocks) if isinstance(one, Section))
        return next((one for one in sections if (one.name, one.title) == (section.name, section.title)), None)

    async def _take(self, layout: Layout, page: Page, line: str) -> bool:
        """False if the line was meant for the page under this one."""
        name, value = verb_and_rest(line)
        number = line.lower().removeprefix("round").strip(" #")
        if line in layout.targets:
            await self._choose(layout.targets[line], page)
        elif field := self._field(name):
            await (self._set(field, value.removeprefix("=").strip()) if value else self._choose(field, page))
        elif self.document.commands and not number.isdecimal() and name != "help":
            await self._change(action=line)
        elif layout.move and line:
            await self._press(replace(layout.move, action=line), page)
        elif layout.asked and layout.button:
            await self._answer(layout.asked, line, page, layout.button)
        elif layout.lists_rounds and number.isdecimal() and len(number) < 10:
            await open_address(self._session, self._client, f"/history/{number}")
        elif layout.question or layout.button or layout.lists_rounds or number.isdecimal():
            self._session.reject(line, page)
        else:
            self._session.pass_on(line)
            return False
        return True

    def _field(self, name: str) -> Field | None:
        return next(
            (one for one in fields_shown(self.document.blocks, self._values) if one.name == name), None
        )

    async def _choose(self, target: Target, page: Page) -> None:
        if isinstance(target, Section | Field) and (lines := self._field(target.name)) and lines.commands:
            await self._edit(lines.name)
        elif isinstance(target, Section):
            await self._browse(target)
        elif isinstance(target, Countdown):
            await self._count_down(target)
        elif isinstance(target, Link):
            await self._press(target, page)
        elif target.kind == "switch":
            await self._set(
                target, next(one.value for one in target.options if one.value != self._values[target.name])
            )
        elif (
            typed := await self._session.ask(field_page(target, self._values[target.name]))
        ) != BACK.command:
            await self._set(target, typed)

    async def _edit(self, name: str) -> None:
        session = self._session
        while field := self._field(name):
            if (line := await session.ask(page := editor_page(field))) == BACK.command:
                return
            try:
                if (text := await edited(session, page, field, line)) is None:
                    await self._change(action=line)
                else:
                    await self._change({name: text})
            except FeltworkError as error:
                session.face.note(error.labelled, "error")

    async def _answer(self, fields: list[Field], first: str, page: Page, button: Target) -> None:
        self._values[fields[0].name] = first
        for field in fields[1:]:
            if (
                typed := await self._session.ask(page._replace(prompt=f"{field.label}?", entries=()))
            ) == BACK.command:
                return
            self._values[field.name] = typed
        await self._choose(button, page)

    async def _count_down(self, block: Countdown) -> None:
        """No press is guarded: speed is the point."""
        began = time.perf_counter()
        for end in range(block.at_a_time, len(block.cards) + 1, block.at_a_time):
            cards = drawn(Cards([Holding("", block.cards[end - block.at_a_time : end])]))
            page = Page(
                self.document.title,
                cards,
                f"{end} of {len(block.cards)}.",
                enter=Choice("next", "Next cards", "n"),
            )
            if await self._session.ask(page) == BACK.command:
                return
        await self._ask(ReportRequest(f"{block.to}&seconds={time.perf_counter() - began:.1f}"))

    async def _set(self, field: Field, typed: str) -> None:
        if field.button:
            await self._change(action=f"{field.name} {typed}")
        elif field.live:
            await self._change({field.name: value_of(field, typed)})
        else:
            self._values[field.name] = value_of(field, typed)

    async def _change(self, one_field: Mapping[str, str] = {}, action: str = "") -> None:
        """If it is refused, the form stays as it was."""
        before = self.document, self._values
        values, changed = {**self._values, **one_field}, next(iter(one_field), "")
        try:
            await self._ask(ReportRequest(self.document.address, values, action, changed))
        except FeltworkError:
            self.document, self._values = before
            raise

    async def _press(self, link: Link, page: Page) -> None:
        session, address = self._session, self.document.address
        if link.confirm and not await session.confirm(page, link.confirm):
            session.face.note("Nothing was done.")
        elif link.action:
            await self._ask(ReportRequest(link.to or address, self._values, link.action))
        elif link.imports:
            await self._import(link)
        elif link.file:
            await self._save(link, page)
        elif link.content:
            for line in filter(None, link.content.splitlines()):
                session.face.narrate(line)
            session.face.copy(link.content)
        elif (to := resolved(link.to, self.document)).partition("?")[0] == address.partition("?")[0]:
            await self._ask(ReportRequest(to))
        else:
            await open_address(session, self._client, link.to)

    async def _save(self, link: Link, page: Page) -> None:
        path = Path(Path(link.file).name)  # a server chooses the name, and never the folder
        question = replace_question(path)
        if question and not await self._session.confirm(page, question):
            self._session.face.note("Nothing was written.")
            return
        notes = []
        if link.export:
            notes = await self._client.history.export(link.export, path, replace=question is not None)
        else:
            with saving(path, replace=question is not None) as file:
                file.write(link.content.encode())
        self._session.face.note(" ".join([*notes, f"It is in {path.absolute()}"]))

    async def _import(self, link: Link) -> None:
        if news := await import_files(self._session, self._client, link.text.removesuffix("…")):
            await self._ask(ReportRequest(self.document.address))
            self._session.face.note(news)

    async def _ask(self, request: ReportRequest) -> None:
        face, following = self._session.face, await stoppable(self._session, self._follow(request))
        if following.cancelled():
            face.note("Stopped.")
            if self._if_stopped:
                await self._ask(ReportRequest(self._if_stopped))
        else:
            following.result()
            if question := self.document.question:
                self.document = replace(self.document, question=None)
                await self._press(question, Page(self.document.title))

    async def _follow(self, request: ReportRequest) -> None:
        face, self._if_stopped = self._session.face, ""
        if not self.document.title:
            face.busy("One moment…")
        async with aclosing(self._client.report(request)) as steps:
            async for step in steps:
                if isinstance(step, Working):
                    self._if_stopped = step.if_stopped
                    if face.fills_screen and self.document.title:
                        face.show(Layout(self.document, self._values).page)
                    face.busy(f"{step.text} {f'{step.share:.0%} done. ' * bool(step.share)}Ctrl+C stops it.")
                    continue
                self.document, self._values = step, values_in(step.blocks)
                if news := step.news or step.spoken * bool(step.commands):  # a typed line gets an answer
                    face.note(news)
