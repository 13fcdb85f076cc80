"""The command that is sent when a deadline passes: a computer player's move, a timeout, the next deal."""

import asyncio
import logging

from feltwork import bots
from feltwork.games import Chance, RandomChance
from feltwork.table import Actor, Deadline, Table, view_for

_log = logging.getLogger(__name__)
# Apart from the table's own luck, so that a computer player's choices never change the deal.
_bot_chance: Chance = RandomChance()
_loaded: set[tuple[str, str]] = set()  # games and levels


async def load_player(table: Table, deadline: Deadline) -> None:
    """In a thread, so that no table waits while an expert gets ready for its first move."""
    member = next((one for seat, one in table.seated if seat == deadline.seat), None)
    if member and member.bot == "expert" and (player := (table.game.info.name, member.bot)) not in _loaded:
        await asyncio.to_thread(bots.load, *player)
        _loaded.add(player)


def command_for(table: Table, deadline: Deadline, *, play_safe: bool = False) -> tuple[Actor, str]:
    if deadline.actor:
        return Actor(deadline.actor.id, deadline.actor.name, deadline.kind), deadline.kind
    member = None if deadline.seat is None else table.seats[deadline.seat]
    if deadline.seat is None or member is None:
        raise ValueError("A deadline belongs to a person, or to a seat that is taken.")
    actor = Actor(member.id, member.name, deadline.kind)
    if deadline.kind in ("deal", "rebuy", "bank"):
        return actor, deadline.kind
    if member.bot and not play_safe:
        try:
            return actor, bots.choose(view_for(table, member.id), member.bot, _bot_chance)
        except Exception:
            _log.exception("A computer player failed to choose, and makes the harmless move")
    return actor, table.game.harmless(table.round, deadline.seat)
