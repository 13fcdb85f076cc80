"""Keeps a computer player in a seat at a live table."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass

from feltwork.bots.arena import Entrant
from feltwork.client.table_connection import ConnectionLostError, ConnectionState, TableConnection
from feltwork.errors import FeltworkError, InputError, quoted
from feltwork.games import Chance
from feltwork.protocol import View

_HARMLESS = ("check", "pat", "once", "bringin", "fold")
_OVERTAKEN = ("stale", "paused", "closed")  # refusals that are no fault of the player
_PARTING_SECONDS = 3
_LONGEST_MOVE = 100  # letters; the server hangs up on a very long message


@dataclass
class BotSeat:
    table: TableConnection
    entrant: Entrant
    chance: Chance
    tell: Callable[[str], object]  # each result
    warn: Callable[[str], object]  # each fault after which play goes on
    deals: bool = False

    async def play(self, hands: int | None = None) -> None:
        """Until so many hands are over, or the table is. The seat is given up however it ends."""
        try:
            await self._follow(hands)
        finally:
            with suppress(FeltworkError, TimeoutError):
                parting = "leave" if self.table.view.option("leave") else "unwait"
                await asyncio.wait_for(self.table.do(parting), _PARTING_SECONDS)

    async def _follow(self, hands: int | None) -> None:
        told, played, answered = self.table.view.number * self.table.view.over, 0, None
        async for update in self.table:
            if isinstance(update, ConnectionState):
                if update.final:
                    raise ConnectionLostError(update.message)
                (self.tell if update.table else self.warn)(update.message)
                told = 0 if update.table else told  # each table numbers its own hands
            elif isinstance(update, View):
                if update.over and update.number > told and update.mine and update.mine.net is not None:
                    told, played = update.number, played + 1
                    self.tell(f"Hand {told}: {update.summary} Stack: {update.mine.stack:,}.")
                if played == hands or self._is_finished(update):
                    return
                if update is self.table.view and update is not answered:
                    answered = update
                    with suppress(ConnectionLostError):  # a new view comes with the new connection
                        await self._answer(update)

    def _is_finished(self, view: View) -> bool:
        table = view.table
        if table and (table.closed or (table.tournament and table.tournament.state == "finished")):
            self.tell("The table is closed." if table.closed else "The tournament is over.")
            return True
        if view.left and not view.option("sit") and not view.option("wait") and not view.place:
            raise FeltworkError("The host has removed this player. Ask them to let it back in.")
        return False

    async def _answer(self, view: View) -> None:
        if view.mine and view.mine.to_act and view.options:
            await self._move(view)
        elif verb := next(
            filter(view.option, ("sit", "back", "rebuy", "addon", *["deal"] * self.deals)), None
        ):
            with suppress(InputError):  # somebody else was quicker
                await self.table.do(verb, view.turn)

    async def _move(self, view: View) -> None:
        move = None
        try:
            move = await _in_thread(lambda: self.entrant.play(view, self.chance))
            await self.table.do(move[:_LONGEST_MOVE].encode(errors="replace").decode(), view.turn)
            if self.table.view.turn == view.turn and self.table.view.options:
                raise InputError("That is a command, but no move.")
        except InputError as error:
            if error.code in _OVERTAKEN:
                return
            harmless = next(filter(view.option, _HARMLESS))
            refused = (
                "" if move is None else f"{self.entrant.name} answered {quoted(move)}, which is refused. "
            )
            self.warn(f"Hand {view.number}: {refused}{error.message} It plays '{harmless}' instead.")
            with suppress(InputError):
                await self.table.do(harmless, view.turn)


async def _in_thread(think: Callable[[], str]) -> str:
    """So that a slow player keeps its connection, and one that hangs can still be stopped."""
    answer = Future[str]()

    def run() -> None:
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(think())
            except BaseException as error:
                answer.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(answer)
