"""One connection's place at a table. Every command gets exactly one answer."""

import contextlib
import logging

from feltwork.errors import FeltworkError, StoreError, UnknownPlayerError
from feltwork.protocol import Command, Done, Refused
from feltwork.room.live import LiveTable, Viewer
from feltwork.room.people import People, actor_for
from feltwork.store import CommitUnknownError, Player
from feltwork.table import Actor

_log = logging.getLogger(__name__)
# These put the player's name on the table, and it may have changed since they connected.
_NAMING_VERBS = ("sit", "wait", "say")


class Attachment:
    def __init__(self, live: LiveTable, viewer: Viewer, player: Player | None, people: People) -> None:
        self._live, self._viewer, self._player, self._people = live, viewer, player, people

    async def handle(self, command: Command) -> None:
        """Carry out a command, and send the answer after the view that it caused."""
        try:
            await self._carry_out(command)
        except CommitUnknownError:
            self._viewer.drop()  # neither answer would be true
        except FeltworkError as error:
            if isinstance(error, StoreError):
                _log.warning("A command was refused by the store", extra={"fields": {"cause": error.message}})
            self._viewer.send(Refused(command.id, error.code, error.message))
        except Exception:
            _log.exception("A command failed")
            self._viewer.send(Refused(command.id, "internal", "The server failed at that. Try another move."))
        else:
            self._viewer.send(Done(command.id))

    async def detach(self) -> None:
        live, player = self._live, self._player
        live.remove(self._viewer)
        gone = player is not None and player.id not in live.viewers.values()
        if player and gone and any(waiting.id == player.id for waiting in live.table.waiting):
            with contextlib.suppress(FeltworkError):
                await live.submit(actor_for(player), "unwait")

    async def _carry_out(self, command: Command) -> None:
        verb = "".join(command.do.lower().split(maxsplit=1)[:1])
        await self._live.submit(await self._actor(verb), command.do, command.turn)

    async def _actor(self, verb: str) -> Actor:
        if self._player is None:
            raise UnknownPlayerError("You are watching as a stranger. Give a name, and connect again.")
        if verb in _NAMING_VERBS and self._live.table.seat_of(self._player.id) is None:
            self._player = await self._people.current(self._player)
        return actor_for(self._player)
