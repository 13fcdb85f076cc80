"""A report that is open: its document, what has been typed into it, and the requests that renew it."""

import asyncio
from collections.abc import Mapping
from contextlib import aclosing

from feltwork.client import Client
from feltwork.client.polling import successor
from feltwork.errors import FeltworkError
from feltwork.protocol.documents import Document, ReportRequest, Working, values_in
from feltwork.protocol.forms import Field
from feltwork.terminal.documents.layout import Layout, fields_shown
from feltwork.terminal.face import Face
from feltwork.terminal.guard import DOUBLE_PRESS_SECONDS


class OpenReport:
    def __init__(self, face: Face, client: Client) -> None:
        self.document, self.values = Document(""), dict[str, str]()
        self._face, self._client = face, client
        self._if_stopped = ""

    def field(self, name: str) -> Field | None:
        return next(
            (one for one in fields_shown(self.document.blocks, self.values) if one.name == name), None
        )

    async def ask(self, request: ReportRequest) -> None:
        following = await self._face.stoppable(self._follow(request))
        if not following.cancelled():
            following.result()
            return
        self._face.note("Stopped.")
        if self._if_stopped:
            await self.ask(ReportRequest(self._if_stopped))

    async def change(self, one_field: Mapping[str, str] = {}, action: str = "") -> None:
        """If it is refused, the form stays as it was."""
        before = self.document, self.values
        values, changed = {**self.values, **one_field}, next(iter(one_field), "")
        try:
            await self.ask(ReportRequest(self.document.address, values, action, changed))
        except FeltworkError:
            self.document, self.values = before
            raise

    async def wait_for_news(self) -> None:
        """A face that scrolls would print a whole page at each step, so it waits for the last."""
        following = await successor(self._client, self.document)
        while following.poll and not self._face.fills_screen:
            following = await successor(self._client, following)
        self.document = following
        self.values = values_in(following.blocks) | (self.values if following.poll else {})
        if following.news:
            self._face.note(following.news)

    async def _follow(self, request: ReportRequest) -> None:
        self._if_stopped = ""
        # From then on Esc stops it, and an impatient Enter is dropped.
        patience = DOUBLE_PRESS_SECONDS if self.document.title else 0
        slow = asyncio.get_running_loop().call_later(patience, self._face.working, "One moment…")
        try:
            async with aclosing(self._client.report(request)) as steps:
                async for step in steps:
                    slow.cancel()
                    self._take(step)
        finally:
            slow.cancel()

    def _take(self, step: Document | Working) -> None:
        if isinstance(step, Working):
            self._if_stopped = step.if_stopped
            if self._face.fills_screen and self.document.title:
                self._face.show(Layout(self.document, self.values).page)
            self._face.working(step.text, step.share)
            return
        self.document, self.values = step, values_in(step.blocks)
        if news := step.news or step.spoken * bool(step.commands):  # a typed line gets an answer
            self._face.note(news)
