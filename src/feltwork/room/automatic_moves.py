"""The command that is sent when a deadline passes: a computer player's move, a timeout, the next deal."""

import asyncio
import logging
import time
from secrets import randbits

from feltwork import bots
from feltwork.bots.thinking import choose_in_worker
from feltwork.games import RandomChance
from feltwork.games.poker import Poker
from feltwork.table import Actor, Deadline, Table, Views
from feltwork.table.night.stages import LATE

_log = logging.getLogger(__name__)
_COSTLY, _CHEAP = "expert", "solid"  # at a table that nobody sees, one plays for the other
# Seconds. Whoever opens a tournament later than this after its start must not win it from the absent.
_GRACE = 15 * 60


async def bot_move(table: Table, deadline: Deadline, views: Views) -> str | None:
    """What the computer player chooses, unless it fails."""
    member = None if deadline.seat is None else table.seats[deadline.seat]
    if not (member and member.bot):
        return None
    level = _CHEAP if member.bot == _COSTLY and table.part and table.part.is_quick else member.bot
    try:
        # Its luck is apart from the table's, so that its choices never change the deal.
        asked = views.of(member.id), level, RandomChance(randbits(64))
        if isinstance(table.game, Poker):
            return await asyncio.wrap_future(choose_in_worker(*asked))
        return bots.choose(*asked)  # blackjack's player only looks at a chart, which a worker makes
    except Exception:
        _log.exception("A computer player failed to choose, and makes the harmless move")
        return None


def command_for(table: Table, deadline: Deadline, move: str | None = None) -> tuple[Actor, str]:
    """A seat with no `move` of its own makes the harmless one."""
    if deadline.actor:
        is_late = deadline.at is not None and time.time() > deadline.at + _GRACE
        text = f"{deadline.kind} {LATE}" if is_late else deadline.kind
        return Actor(deadline.actor.id, deadline.actor.name, deadline.kind), text
    member = None if deadline.seat is None else table.seats[deadline.seat]
    if deadline.seat is None or member is None:
        raise ValueError("A deadline belongs to a person, or to a seat that is taken.")
    actor = Actor(member.id, member.name, deadline.kind)
    if deadline.kind in ("deal", "rebuy", "bank"):
        return actor, deadline.kind
    return actor, move or table.game.harmless(table.round, deadline.seat)
