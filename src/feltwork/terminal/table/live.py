"""Runs a table's presenter, and turns its cues into a drawn page or into spoken lines."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterator

from feltwork.client import ConnectionState, TableConnection
from feltwork.client.presenter import Attention, Cue, Notice, Presenter, Shown
from feltwork.coach.chances import coming_chances, is_running_out
from feltwork.display.night import primer, tournament_lines
from feltwork.display.table import is_news, is_shared
from feltwork.errors import FeltworkError
from feltwork.protocol import ChatLine, Remark, View
from feltwork.terminal.page import Page
from feltwork.terminal.session import Session, race
from feltwork.terminal.table import narration
from feltwork.terminal.table.scene import Scene, table_page

_LONGEST_LOG = 200
_TICK = 0.5  # seconds between drawings of a running clock
_MOVED_ON = "The table has moved on, so nothing was changed."


class LiveTable:
    def __init__(self, session: Session, connection: TableConnection) -> None:
        view = connection.view
        self.presenter = Presenter(view)
        self.presenter.tempo = 1 if session.face.fills_screen else 0
        self.scene = Scene(self.presenter)
        self.listening = False  # for the player's next line
        self.reconnected = asyncio.Event()
        self._session, self._face, self._connection = session, session.face, connection
        self._covered = self._has_news = False
        self._counting: asyncio.Task[None] | None = None
        self._woken, self._presented = asyncio.Event(), asyncio.Event()
        self.scene.log += [(event.text, "") for event in view.events if view.running and is_news(event)]
        self.scene.log += [(said, "note") for said in _last_said(view)]

    @property
    def caught_up(self) -> bool:
        return self.presenter.caught_up and self.presenter.newest is self._connection.view

    @property
    def page(self) -> Page:
        return table_page(self.scene, big_blinds=self._session.preferences.chosen.big_blinds)

    def show(self) -> None:
        if not self._covered:
            self._session.show(self.page)

    def show_if_drawn(self) -> None:
        """For a change that the plain face has no words for, such as a clock's tick."""
        if self._face.fills_screen:
            self.show()

    @contextlib.contextmanager
    def covered(self) -> Iterator[None]:
        """While another page is up, the table's updates do not draw over it."""
        before, self._covered = self._covered, True
        try:
            yield
        finally:
            self._covered = before

    async def during_turn(self, asking: Awaitable[bool]) -> bool:
        """Cover the table with a page about this turn. It goes if the clock or another device moves."""
        turn = self.presenter.view.turn
        with self.covered():
            answer = await race(asking, self.until(lambda: self.presenter.view.turn != turn))
        if answer is None:
            self._face.note(_MOVED_ON)
        return bool(answer)

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._presented.clear()
            await self._presented.wait()

    async def catch_up(self) -> None:
        """Skip the pauses that are still to come."""
        while not self.caught_up:
            self.presenter.skip()
            self._woken.set()
            self._presented.clear()
            await self._presented.wait()

    async def follow(self) -> None:
        async for update in self._connection:
            self.presenter.take(update)
            self._woken.set()

    async def present(self) -> None:
        while True:
            self._woken.clear()
            changed, self._has_news = self._has_news, False
            for cue in self.presenter.due():
                self._act_on(cue)
                changed = True
            self._presented.set()
            if self._face.fills_screen:
                if changed or self._has_a_clock():
                    self.show()
            elif changed and self.caught_up and self.listening and not self._face.scripted:
                self.show()  # the plain face prints its prompt only after everything has been told
            wait = self.presenter.wait
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_TICK if wait is None else min(wait, _TICK)):
                    await self._woken.wait()

    def _has_a_clock(self) -> bool:
        view = self.presenter.view
        return view.level_seconds is not None or any(seat and seat.seconds_left for seat in view.seats)

    def _act_on(self, cue: Cue) -> None:
        match cue:
            case Shown():
                self._follow_round(cue)
            case ChatLine():
                self._tell(narration.chat_line(cue), "note")
            case Remark():
                self._tell(f"Coach: {cue.text}", "error" if cue.mistake else "note")
            case Notice():
                self._tell(cue.text, "note")
            case Attention():
                self._call_player(cue)
            case ConnectionState(connected=True):
                self._face.clear_notes()
                self._tell(cue.message, "note")
                self.reconnected.set()
            case ConnectionState() if self._face.scripted:
                self._face.narrate(cue.message)

    def _follow_round(self, shown: Shown) -> None:
        scene, view, before = self.scene, shown.view, shown.before
        scene.chances = {}
        if self._counting:
            self._counting.cancel()
        if self._face.fills_screen and is_running_out(view):
            self._counting = asyncio.create_task(self._show_chances(view))
        moved = bool(before.running and before.options and before.turn != view.turn)
        scene.has_moved = view.running and not shown.begins_round and (scene.has_moved or moved)
        if shown.changes_table:
            scene.log = scene.log[-1:]
            for said in _last_said(view):
                self._tell(said, "note")
        elif shown.begins_round:
            scene.log = [line for line in scene.log[-3:] if line[1] == "note"]
            if before.summary and (is_shared(view) or tournament_lines(view)):
                scene.log.append((f"The last round: {before.summary}", ""))
        if (help_text := primer(view)) and help_text != primer(before):
            self._face.narrate(help_text)
        if shown.event and is_news(shown.event) and shown.event.text != view.summary:
            self._tell(shown.event.text, "")
        for line in narration.news(shown):
            self._face.narrate(line)

    async def _show_chances(self, view: View) -> None:
        try:
            found = await asyncio.wrap_future(coming_chances(view))
        except FeltworkError:  # the hand is dealt as well without them
            return
        self.scene.chances = {
            seat.name: found[at] for at, seat in enumerate(view.seats) if seat and at in found
        }
        self._has_news = True
        self._woken.set()

    def _call_player(self, call: Attention) -> None:
        if not call.hurry:
            self._face.clear_notes()
        if self._session.preferences.chosen.sound:
            self._face.alert()
        if self._covered:
            self._face.note(f"At the table: {call.text}", "turn")
        elif call.hurry:
            self._face.narrate(call.text)

    def _tell(self, text: str, tone: str) -> None:
        self.scene.log = [*self.scene.log[-_LONGEST_LOG:], (text, tone)]
        self._face.narrate(text)


def _last_said(view: View) -> list[str]:
    """For someone who has just come to the table."""
    return [narration.chat_line(line) for line in (view.table.chat[-3:] if view.table else ()) if line.name]
