"""What the room says for a seat when one of its duties falls due."""

import logging

from feltwork import bots
from feltwork.games import Chance, RandomChance
from feltwork.table import Actor, Duty, Table, view_for

_log = logging.getLogger(__name__)
# Apart from the table's own luck, so that a computer player's whims never disturb the deal.
_whims: Chance = RandomChance()


def command_for(table: Table, duty: Duty, *, play_safe: bool = False) -> tuple[Actor, str]:
    if duty.actor:
        return Actor(duty.actor.id, duty.actor.name, duty.kind), duty.kind
    member = None if duty.seat is None else table.seats[duty.seat]
    if duty.seat is None or member is None:
        raise ValueError("A duty belongs to a person, or to a seat that is taken.")
    actor = Actor(member.id, member.name, duty.kind)
    if duty.kind in ("deal", "rebuy", "bank"):
        return actor, duty.kind
    if member.bot and not play_safe:
        try:
            return actor, bots.choose(view_for(table, member.id), member.bot, _whims)
        except Exception:
            _log.exception("A computer player failed to choose, and makes the harmless move")
    return actor, table.game.harmless(table.round, duty.seat)
