"""Playing at a table: reads the player's lines, and answers each here or sends it to the table."""

import asyncio

from feltwork.chips import Amount, format_amount
from feltwork.client import Client, TableConnection
from feltwork.display.offers import with_role
from feltwork.display.table import FIRST_BET
from feltwork.errors import FeltworkError, InputError
from feltwork.protocol import Option, View
from feltwork.terminal.face import EXIT_WORDS
from feltwork.terminal.page import BACK, Choice, Page, is_chat, verb_and_rest
from feltwork.terminal.pages.name import ask_name
from feltwork.terminal.session import First, Session, ToMenu, race
from feltwork.terminal.table.choices import choice_for
from feltwork.terminal.table.commands import LocalCommands
from feltwork.terminal.table.live import LiveTable
from feltwork.terminal.table.typed import asks_anew, in_full, is_move, question_before

_WITH_AMOUNTS = ("topup", "stack", "correct", "change")
_NEED_A_NAME = ("sit", "buyin", "wait", "say")


async def play(session: Session, client: Client, table_id: str, first: First) -> None:
    """It ends in `ToMenu`, `ToTable` or `Quit`, unless the table cannot be joined."""
    async with client.join(table_id) as connection:
        await _Controller(session, client, connection).run(first)


class _Controller:
    def __init__(self, session: Session, client: Client, connection: TableConnection) -> None:
        self._session, self._face, self._client, self._connection = session, session.face, client, connection
        self._live = LiveTable(session, connection)
        self._local = LocalCommands(session, client, self._live, self._send)
        self._interrupted = asyncio.Event()

    @property
    def _view(self) -> View:
        return self._live.presenter.view

    async def run(self, first: First) -> None:
        self._face.on_interrupt = self._interrupt
        live = self._live
        background = (live.follow(), live.present(), self._renew_remarks(), self._leave_on_interrupt())
        try:
            await race(*background, self._take_commands(first))
        except ToMenu:
            self._say_what_is_kept()
            raise
        finally:
            self._face.on_interrupt = lambda: False

    async def _renew_remarks(self) -> None:
        while await self._live.reconnected.wait():
            self._live.reconnected.clear()
            await self._local.ask_for_remarks()

    def _interrupt(self) -> bool:
        in_round = self._view.running and not self._interrupted.is_set()
        if in_round:
            self._interrupted.set()
        return in_round

    async def _leave_on_interrupt(self) -> None:
        await self._interrupted.wait()
        raise ToMenu

    def _say_what_is_kept(self) -> None:
        view = self._connection.view
        if view.running and view.mine and view.table and not view.table.private:
            clock = ", though the clock runs on" if view.table.clock else ""
            self._face.note(f"Your round is kept{clock}. Go back to it by Friends, then My tables.")
        elif view.running and view.mine:
            self._face.note("Your round is kept. Choose the same game to go on with it.")
        elif view.place:
            self._face.note("Your place in the line is kept. Go back to it by Friends, then My tables.")
        elif self._view.running and view.summary:
            self._face.note(f"The round is over, and is kept in your history. {view.summary}")

    async def _take_commands(self, first: First) -> None:
        with self._session.showing_errors():
            await self._arrive(first)
        while True:
            command = await self._next_command()
            with self._session.showing_errors():
                if command and not await self._local.handle(command):
                    await self._send_typed(command)

    async def _send_typed(self, line: str) -> None:
        try:
            await self._send(in_full(self._view, line))
        except FeltworkError:
            if is_chat(line):
                self._face.restore(line)
            raise

    async def _arrive(self, first: First) -> None:
        await self._local.ask_for_remarks()
        is_new_here = not self._view.left and self._view.place is None
        if is_new_here and (buy_in := self._view.option("buyin")):
            await self._buy_in(buy_in)
        elif is_new_here and self._view.option("sit"):
            await self._send("sit")
        elif is_new_here and self._view.option("wait"):
            self._face.note("The table is full. You can watch, and sit down when a seat is free.")
            await self._send("wait")
        if first == "invite":
            await self._local.handle("invite")
        await self._live.catch_up()
        self._session.show(self._live.page._replace(prompt="", choices=(), enter=None, slider=None))
        if first == "deal" and (opening := with_role(self._view, "stake", "deal")):
            await self._send(f"{opening.verb} {FIRST_BET}" if opening.takes_amount else opening.verb)
        else:
            for line in self._local.status():
                self._face.narrate(line)

    async def _buy_in(self, option: Option) -> None:
        usual = Choice(
            str(option.amount), f"{option.before_amount} {format_amount(option.amount or Amount(0))}"
        )
        watch = BACK._replace(text="Just watch")
        prompt = f"How many chips do you buy in for? Type {choice_for(option).needs}."
        question = Page(
            self._live.page.title, self._live.page.body, prompt, (watch,), enter=usual, tone="turn"
        )
        with self._live.covered():
            while (amount := await self._session.ask(question)) != BACK.command:
                with self._session.showing_errors():
                    await self._send(f"{option.verb} {amount.removeprefix(option.verb).strip()}")
                    return

    async def _next_command(self) -> str:
        live = self._live
        if self._face.scripted:
            await live.until(lambda: live.caught_up and not self._only_computers_act())
        elif not self._face.fills_screen:
            await live.catch_up()  # or the question that was just answered would be put again
        live.show()
        live.listening = True
        line = await self._session.read()
        live.listening = False
        skipped_ahead = not live.caught_up
        await live.catch_up()
        if self._face.scripted and line.lower() not in EXIT_WORDS:
            await live.until(lambda: live.caught_up and self._waits_for(line))
        if self._face.scripted and skipped_ahead and not line.strip():
            return ""
        return self._session.command(live.page, line) or ""

    def _only_computers_act(self) -> bool:
        view = self._view
        asked = [seat for seat in view.seats if seat and seat.to_act]
        stopped = self._live.presenter.outage or (view.table and view.table.paused)
        return bool(asked and view.mine) and all(seat.bot for seat in asked) and not stopped

    def _waits_for(self, line: str) -> bool:
        """Whether it is time for a line that was written in advance."""
        view, outage = self._view, self._live.presenter.outage
        if outage:
            return outage.final
        if view.options or view.mine is None or (view.table and (view.table.paused or view.table.closed)):
            return True
        if verb_and_rest(line)[0] == "ahead" and view.ahead:
            return True
        # With nobody to play against, only what is not a move can be done.
        known = {
            verb_and_rest(word)[0] for word in (*self._live.page.words, "say", "menu", "more", *_WITH_AMOUNTS)
        }
        return bool(view.option("back")) or (not view.running and verb_and_rest(line)[0] in known)

    async def _send(self, command: str) -> None:
        view, verb = self._view, verb_and_rest(command)[0]
        if not await self._agrees(command):
            return
        if not self._face.scripted and asks_anew(view, self._connection.view, command):
            await self._live.catch_up()
            await self._send(command)
            return
        if verb in _NEED_A_NAME and view.mine is None:
            await self._send_under_a_name(command)
            return
        if verb not in self._live.page.harmless:
            self._live.presenter.release_result()
        await self._connection.do(command, view.turn)
        if verb == "leave":
            raise ToMenu

    async def _agrees(self, command: str) -> bool:
        view, live = self._view, self._live
        if not (question := question_before(view, command, scripted=self._face.scripted)):
            return True
        asking = self._session.confirm(live.page, question)
        if is_move(view, command) and not self._face.scripted:  # a script's next line is its answer
            return await live.during_turn(asking)
        with live.covered():
            return await asking

    async def _send_under_a_name(self, command: str) -> None:
        named = (await self._client.me()).named
        while True:
            if not named:
                with self._live.covered():
                    if not await ask_name(self._session, self._client):
                        return
            try:
                await self._connection.do(command)
                return
            except InputError as error:
                if error.code != "name_taken":
                    raise
                self._face.note(error.message, "error")
                named = False
