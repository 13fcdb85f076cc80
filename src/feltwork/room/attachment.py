"""One connection's place at a table. Every command gets exactly one answer."""

import logging

from feltwork.errors import FeltworkError, StoreError, UnknownPlayerError
from feltwork.protocol import Command, Done, Refused
from feltwork.room.audience import Viewer
from feltwork.room.coaching import Coach, Coaching
from feltwork.room.live import LiveTable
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
        live = self._live
        verb, _, argument = " ".join(command.do.lower().split(maxsplit=2)).partition(" ")
        try:
            if verb == "hint":
                # It may have to wait for the compiler, and the moves that follow it must not.
                self._spawn(self._hint(command, live.table, argument))
                return
            if verb == "remarks":
                self._coaching.set_remarks(argument)
            elif verb == "watch":
                self._viewer.send(to_watch(live.home, self._player.id if self._player else None, argument))
            elif verb == "ahead":
                await live.choose_ahead(self._actor(), f"{verb} {argument}", command.turn)
            else:
                if verb in _NAMING_VERBS and self._player and live.home.seat_of(self._player.id) is None:
                    self._player = await self._people.current(self._player)
                actor, before = self._actor(), live.table
                await live.submit(actor, command.do, command.turn)
                self._coaching.follow(before, live.table, actor.id)
        except Exception as error:
            self._refuse(command, error)
        else:
            self._viewer.send(Done(command.id))

    async def detach(self) -> None:
        self._live.remove(self._viewer)

    async def _hint(self, command: Command, table: Table, argument: str) -> None:
        try:
            await self._coaching.hint(table, self._actor().id, argument)
        except Exception as error:
            self._refuse(command, error)
        else:
            self._viewer.send(Done(command.id))

    def _refuse(self, command: Command, error: Exception) -> None:
        if isinstance(error, CommitUnknownError):
            self._viewer.drop()  # neither answer would be true
        elif isinstance(error, FeltworkError):
            if isinstance(error, StoreError):
                _log.warning("A command was refused by the store", extra={"fields": {"cause": error.message}})
            self._viewer.send(Refused(command.id, **error.as_refusal()))
        else:
            _log.error("A command failed", exc_info=error)
            self._viewer.send(Refused(command.id, "internal", "The server failed at that. Try another move."))

    def _actor(self) -> Actor:
        if self._player is None:
            raise UnknownPlayerError("You are watching as a stranger. Give a name, and connect again.")
        return actor_for(self._player)
