"""A stay at a table: takes the player's lines, and sends those that are the table's business."""

import asyncio
import contextlib
from collections.abc import Coroutine
from typing import Any

from feltwork.client import Client, TableConnection
from feltwork.errors import FeltworkError, InputError
from feltwork.protocol import Option, View
from feltwork.terminal.face import EXIT_WORDS
from feltwork.terminal.pages.house_rules import blackjack_table
from feltwork.terminal.pages.name import ask_name
from feltwork.terminal.table import moves, telling
from feltwork.terminal.table.extras import Extras
from feltwork.terminal.table.stage import Stage
from feltwork.terminal.visit import ToMenu, Visit, obeyed, verb_and_rest

_SHOW_A_NAME = ("sit", "wait", "say")


async def play(visit: Visit, client: Client, table_id: str, *, invite: bool = False) -> None:
    """It ends in `ToMenu` or `Quit`, unless the table cannot be joined."""
    async with client.join(table_id) as connection:
        await _Sitting(visit, client, connection).run(invite)


class _Sitting:
    def __init__(self, visit: Visit, client: Client, connection: TableConnection) -> None:
        self._visit, self._face, self._client, self._connection = visit, visit.face, client, connection
        self._stage = Stage(visit, connection)
        self._extras = Extras(visit, client, self._stage, self._send, self._start)
        self._tasks: set[asyncio.Task[None]] = set()
        self._ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    @property
    def _view(self) -> View:
        return self._stage.scene.view

    async def run(self, invite: bool) -> None:
        self._face.on_interrupt = self._interrupt
        self._stage.on_reconnect = lambda: self._start(self._pick_up(self._view))
        for work in (self._stage.follow(), self._stage.keep_time(), self._serve(invite)):
            self._start(work)
        try:
            await self._ended
        except ToMenu:
            self._say_what_is_kept()
            raise
        finally:
            self._face.on_interrupt = lambda: False
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        """Whatever it raises ends the stay."""

        def finish(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()) and not self._ended.done():
                self._ended.set_exception(error)

        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(finish)

    def _interrupt(self) -> bool:
        in_round = self._view.running and not self._ended.done()
        if in_round:
            self._ended.set_exception(ToMenu())
        return in_round

    def _say_what_is_kept(self) -> None:
        view = self._connection.view
        if view.running and view.mine and view.table and not view.table.private:
            clock = ", though the clock runs on" if view.table.clock else ""
            self._face.note(f"Your round is kept{clock}. Go back to it by Friends, then My tables.")
        elif view.running and view.mine:
            self._face.note("Your round is kept. Choose the same game to go on with it.")
        elif self._view.running and view.summary:
            self._face.note(f"The round is over, and is kept in your history. {view.summary}")

    async def _serve(self, invite: bool) -> None:
        with self._visit.excusing():
            await self._arrive(invite)
        while True:
            command = await self._next_command()
            with self._visit.excusing():
                if command and not await self._extras.handle(command):
                    await self._send(moves.in_full(self._view, command))

    async def _arrive(self, invite: bool) -> None:
        await self._extras.ask_for_remarks()
        if self._view.option("sit"):
            await self._send("sit")
        elif self._view.option("wait"):
            self._face.note("The table is full. You can watch, and sit down when a seat is free.")
            await self._send("wait")
        if invite:
            await self._extras.handle("invite")
        await self._stage.catch_up()
        self._face.show(self._stage.page._replace(prompt="", choices=(), enter=None))
        for line in telling.status(self._view):
            self._face.narrate(line)

    async def _pick_up(self, before: View) -> None:
        """The table forgets what a connection asked for, when that is lost."""
        await self._extras.ask_for_remarks()
        if before.option("unwait") and self._connection.view.option("wait"):
            with self._visit.excusing():
                await self._connection.do("wait")

    async def _next_command(self) -> str:
        stage = self._stage
        if self._face.scripted:
            await stage.until(lambda: stage.caught_up and not self._only_computers_act())
        stage.show()
        stage.listening = True
        line = await self._visit.read()
        stage.listening = False
        skipped_ahead = not stage.caught_up
        await stage.catch_up()
        if self._face.scripted and line.lower() not in EXIT_WORDS:
            await stage.until(lambda: stage.caught_up and self._waits_for(line))
        # Enter only hurries a round that is still being shown. It must not bet on the next one unseen.
        return "" if skipped_ahead and not line.strip() else obeyed(stage.page.meaning(line))

    def _only_computers_act(self) -> bool:
        view = self._view
        asked = [seat for seat in view.seats if seat and seat.to_act]
        stopped = self._stage.scene.outage or (view.table and view.table.paused)
        return bool(asked and view.mine) and all(seat.bot for seat in asked) and not stopped

    def _waits_for(self, line: str) -> bool:
        """Whether it is time for a line that was written in advance."""
        view, outage = self._view, self._stage.scene.outage
        if outage:
            return outage.final
        if view.options or view.mine is None or (view.table and (view.table.paused or view.table.closed)):
            return True
        # With nobody to play against, only what is not a move can be done.
        known = {verb_and_rest(word)[0] for word in (*self._stage.page.words, "say", "menu", "more")}
        return bool(view.option("back")) or (not view.running and verb_and_rest(line)[0] in known)

    async def _send(self, command: str) -> None:
        view, verb = self._view, verb_and_rest(command)[0]
        option = _option_for(view, command)
        if option and option.confirm:
            with self._extras.aside():
                if not await self._visit.confirm(self._stage.page, option.confirm):
                    return
        if verb in _SHOW_A_NAME and view.mine is None:
            await self._send_under_a_name(command)
            return
        await self._adopt_wanted_rules(view)
        await self._connection.do(command, view.turn)
        if verb == "leave":
            raise ToMenu

    async def _send_under_a_name(self, command: str) -> None:
        named = (await self._client.me()).named
        while True:
            if not named:
                with self._extras.aside():
                    if not await ask_name(self._visit, self._client):
                        return
            try:
                await self._connection.do(command)
                return
            except InputError as error:
                if error.code != "name_taken":
                    raise
                self._face.note(error.message, "error")
                named = False

    async def _adopt_wanted_rules(self, view: View) -> None:
        """Those that had to wait for a kept round to end."""
        visit = self._visit
        if visit.wanted_rules and not view.running and view.table and view.table.id == visit.blackjack_table:
            with contextlib.suppress(FeltworkError):
                await blackjack_table(visit)


def _option_for(view: View, command: str) -> Option | None:
    words = " ".join(command.lower().split())
    offered = (*view.options, *view.controls, *(view.table.host_controls if view.table else ()))
    return next(
        (option for option in offered if words in (option.verb, option.key, option.text.lower())), None
    )
