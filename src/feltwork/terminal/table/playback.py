"""Follows a table's updates, and keeps the face showing them at a pace that people can take in."""

import asyncio
import contextlib
import time
from collections.abc import Callable

from feltwork.client import ConnectionState, TableConnection
from feltwork.display.pacing import RESULT_SECONDS, Frame, frames
from feltwork.display.table import HURRY_SECONDS
from feltwork.protocol import ChatLine, Hint, Remark, View
from feltwork.terminal.page import Page
from feltwork.terminal.session import Session
from feltwork.terminal.table import narration
from feltwork.terminal.table.scene import Scene, table_page

_LONGEST_LOG = 200


class Playback:
    def __init__(self, session: Session, connection: TableConnection) -> None:
        self.scene = Scene(connection.view)
        self.scene.turn_to(connection.view)
        self.hidden = False  # behind another page
        self.listening = False  # for the player's next line
        self.on_reconnect: Callable[[], object] = lambda: None
        self._session, self._face, self._connection = session, session.face, connection
        self._changed, self._hurry = asyncio.Event(), asyncio.Event()
        self._warned_turn = -1
        self._hold_until = 0.0  # the result stays until then, if someone else begins the next round
        self.scene.log += [(event.text, "") for event in connection.view.events if connection.view.running]
        self.scene.log += [
            (narration.chat_line(line), "note") for line in _chat(connection.view)[-3:] if line.name
        ]

    @property
    def caught_up(self) -> bool:
        return self.scene.view is self._connection.view

    @property
    def page(self) -> Page:
        return table_page(self.scene)

    def show(self) -> None:
        if not self.hidden:
            self._session.show(self.page)

    def show_if_drawn(self) -> None:
        """For a change that the plain face has no words for, such as a clock's tick."""
        if self._face.fills_screen:
            self.show()

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    async def catch_up(self) -> None:
        """Skip the pauses that are still to come."""
        self._hurry.set()
        await self.until(lambda: self.caught_up)
        self._hurry.clear()

    def release_result(self) -> None:
        """The player has moved on, so the last result need not stay."""
        self._hold_until = 0.0

    async def follow(self) -> None:
        async for update in self._connection:
            match update:
                case View() if update is not self.scene.view:
                    await self._play_out(update)
                case Hint() if update.turn == self.scene.view.turn:
                    self.scene.hint = update
                case Remark():
                    self._tell(f"Coach: {update.text}", "error" if update.mistake else "note")
                case ConnectionState():
                    self._connection_changed(update)
            self._changed.set()
            # The plain face prints its prompt only after everything has been narrated.
            if self._face.fills_screen or (self.caught_up and self.listening and not self._face.scripted):
                self.show()

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(0.5)
            view = self.scene.view
            if any(seat and seat.seconds_left is not None for seat in view.seats):
                self._warn_of_the_clock(view)
                self.show_if_drawn()

    async def _play_out(self, view: View) -> None:
        before = self.scene.view
        if view.number != before.number:
            await self._wait(self._hold_until - time.monotonic())
        for frame in frames(before, view):
            await self._wait(frame.pause)
            self._advance(frame)
        if self.scene.shared and _is_asked(view) and not _is_asked(before):
            self._face.clear_notes()
            self._call_player(view.prompt)

    async def _wait(self, seconds: float) -> None:
        if self._face.fills_screen and seconds > 0:
            self.show()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._hurry.wait(), seconds)

    def _advance(self, frame: Frame) -> None:
        scene, before, view = self.scene, self.scene.view, frame.view
        if view.number != before.number:
            scene.log = [line for line in scene.log[-3:] if line[1] == "note"]
            if scene.shared and before.summary:
                scene.log.append((f"The last round: {before.summary}", ""))
        scene.turn_to(view)
        heard = max((line.number for line in _chat(before)), default=-1)
        for line in _chat(view):
            if line.number > heard:
                self._tell(narration.chat_line(line), "note")
        if frame.event and frame.event.text != view.summary:
            self._tell(frame.event.text, "")
        if view.over and (not before.over or view.number != before.number):
            self._hold_until = time.monotonic() + RESULT_SECONDS
            self._face.narrate(narration.result(view))

    def _connection_changed(self, state: ConnectionState) -> None:
        self.scene.outage = None if state.connected else state
        if state.connected:
            self._tell(state.message, "note")
            self.on_reconnect()
        elif self._face.scripted:
            self._face.narrate(state.message)

    def _warn_of_the_clock(self, view: View) -> None:
        left = view.mine.seconds_left if view.mine and not self.scene.outage else None
        if left is not None and left - self.scene.age <= HURRY_SECONDS and self._warned_turn != view.turn:
            self._warned_turn = view.turn
            warning = f"You have {max(1, round(left - self.scene.age))} seconds left."
            if not self.hidden:
                self._face.narrate(warning)
            self._call_player(warning)

    def _call_player(self, reason: str) -> None:
        if self._session.preferences.chosen.sound:
            self._face.alert()
        if self.hidden:
            self._face.note(f"At the table: {reason}", "turn")

    def _tell(self, text: str, tone: str) -> None:
        self.scene.log = [*self.scene.log[-_LONGEST_LOG:], (text, tone)]
        self._face.narrate(text)


def _chat(view: View) -> tuple[ChatLine, ...]:
    return view.table.chat if view.table else ()


def _is_asked(view: View) -> bool:
    """To move or, for a watcher, to take a seat."""
    return view.mine.to_act if view.mine else view.option("sit") is not None
