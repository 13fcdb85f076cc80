"""One connection's place at a table. Every command gets exactly one answer."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from feltwork.errors import FeltworkError, StoreError, UnknownPlayerError
from feltwork.protocol import Command, Done, Refused
from feltwork.room.coaching import Coach, Coaching
from feltwork.room.live import LiveTable, Viewer
from feltwork.room.people import People, actor_for
from feltwork.store import CommitUnknownError, Player
from feltwork.table import Actor, Table
from feltwork.table.floor.directions import to_watch

_log = logging.getLogger(__name__)
# These put the player's name on the table, and it may have changed since they connected.
_NAMING_VERBS = ("sit", "buyin", "wait", "say", "claim", "reclaim")


class Attachment:
    def __init__(
        self, live: LiveTable, viewer: Viewer, player: Player | None, people: People, coach: Coach
    ) -> None:
        self._live, self._viewer, self._player, self._people = live, viewer, player, people
        self._spawn, self._coaching = coach.spawn, Coaching(coach, viewer)

    async def handle(self, command: Command) -> None:
        """Carry out a command, and send the answer after the view that it caused."""
        verb, _, argument = " ".join(command.do.lower().split(maxsplit=2)).partition(" ")
        if verb == "hint":
            # It may have to wait for the compiler, and the moves that follow it must not.
            self._spawn(self._answer(command, partial(self._hint, self._live.table, argument)))
        else:
            await self._answer(command, partial(self._carry_out, command, verb, argument))

    async def _answer(self, command: Command, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except CommitUnknownError:
            self._viewer.drop()  # neither answer would be true
        except FeltworkError as error:
            if isinstance(error, StoreError):
                _log.warning("A command was refused by the store", extra={"fields": {"cause": error.message}})
            self._viewer.send(Refused(command.id, **error.as_refusal()))
        except Exception:
            _log.exception("A command failed")
            self._viewer.send(Refused(command.id, "internal", "The server failed at that. Try another move."))
        else:
            self._viewer.send(Done(command.id))

    async def detach(self) -> None:
        self._live.remove(self._viewer)

    async def _carry_out(self, command: Command, verb: str, argument: str) -> None:
        if verb == "remarks":
            self._coaching.set_remarks(argument)
            return
        if verb == "watch":
            self._viewer.send(to_watch(self._live.home, self._player.id if self._player else None, argument))
            return
        actor, before = await self._actor(verb), self._live.table
        if verb == "ahead":
            await self._live.choose_ahead(actor, f"{verb} {argument}", command.turn)
            return
        await self._live.submit(actor, command.do, command.turn)
        self._coaching.follow(before, self._live.table, actor.id)

    async def _hint(self, table: Table, argument: str) -> None:
        await self._coaching.hint(table, (await self._actor("hint")).id, argument)

    async def _actor(self, verb: str) -> Actor:
        if self._player is None:
            raise UnknownPlayerError("You are watching as a stranger. Give a name, and connect again.")
        if verb in _NAMING_VERBS and self._live.table.home.seat_of(self._player.id) is None:
            self._player = await self._people.current(self._player)
        return actor_for(self._player)
