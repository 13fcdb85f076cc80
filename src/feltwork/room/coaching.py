"""The coach on one connection to a table. Its answers come in their own time, and hold up no move."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

from feltwork.coach import registry
from feltwork.coach.blackjack.at_table import counters_hint, counters_remark
from feltwork.errors import InputError, UnreadableError
from feltwork.protocol import Hint, Remark
from feltwork.room.audience import Viewer
from feltwork.room.limits import Allowances
from feltwork.table import Table, view_for
from feltwork.table.practice import question
from feltwork.table.practice_state import Practice

_Word = TypeVar("_Word", Hint, Remark | None)


class Coach:
    """What all the connections to a room share."""

    def __init__(self, spawn: Callable[[Coroutine[Any, Any, None]], None]) -> None:
        self.spawn = spawn
        self.hints = Allowances(5, 10, "You are asking for hints too fast. Wait a moment.")


class Coaching:
    def __init__(self, shared: Coach, viewer: Viewer) -> None:
        self._shared, self._viewer = shared, viewer
        self._remarking = False
        self._held: list[Future[Remark | None]] = []

    async def hint(self, table: Table, player_id: str, argument: str) -> None:
        if argument not in ("", "seen"):
            raise UnreadableError("Say hint for a full shoe, or hint seen to count the cards you have seen.")
        if not table.coach:
            raise InputError("The coach is off at this table. Ask the host to allow it.", "coach_off")
        if table.paused:
            raise InputError("The game is paused. Ask again when it is your turn.", "paused")
        self._shared.hints.spend(player_id)
        view, seen, practice = view_for(table, player_id), _seen(table, player_id), table.practice
        if practice and practice.plan and practice.dealt and view.can_hint:
            await self._send(counters_hint(view, seen, practice.dealt))
        else:
            await self._send(registry.hint(view, seen if argument else None))

    def set_remarks(self, argument: str) -> None:
        if argument not in ("on", "off"):
            raise UnreadableError("The coach can remark on costly moves. Say: remarks on, or remarks off")
        self._remarking = argument == "on"

    def follow(self, before: Table, after: Table, player_id: str) -> None:
        """Remark on the player's move between two versions of the table, if there was one."""
        if after.practice and after.practice.plan:
            self._follow_a_counter(before, after, player_id, after.practice)
        elif self._remarking and after.coach and before.running:
            was, now = view_for(before, player_id), view_for(after, player_id)
            new = enumerate(now.events[len(was.events) :], len(was.events))
            if any(event.seat == now.you and at in after.unattended for at, event in new):
                return  # the table moved for them
            if coming := registry.remark(was, now, _seen(before, player_id)):
                self._shared.spawn(self._send(coming))

    def _follow_a_counter(self, before: Table, after: Table, player_id: str, practice: Practice) -> None:
        # Once a round is over, its view has the rules of the next.
        moved = (before.running or after.number > before.number) and after.rules == before.rules
        if moved and practice.remarks and practice.dealt:
            known = len(view_for(before, player_id).events) if before.running else 0
            view, seen = view_for(after, player_id), _seen(before, player_id)
            self._held += filter(None, [counters_remark(view, seen, practice.dealt, known)])
            if practice.questions and before.running and after.running and not view.options:
                return  # the others play on, and a question may follow them
        if not question(after):  # a remark names the count, which would give the answer away
            while self._held:
                self._shared.spawn(self._send(self._held.pop(0)))

    async def _send(self, coming: Future[_Word]) -> None:
        if message := await asyncio.wrap_future(coming):
            self._viewer.send(message)


def _seen(table: Table, player_id: str) -> str:
    member = table.member(player_id)
    return member.seen if member else ""
