"""What must happen at a table if nobody does anything. The room keeps the time."""

from typing import Literal

from msgspec import Struct

from feltwork.table.rounds import can_rebuy, enough_ready
from feltwork.table.state import Actor, Table
from feltwork.table.waiting import called


class Duty(Struct, frozen=True, gc=False):
    """A command to send for someone. It stays the same duty, on the same timer, while it stays equal."""

    kind: Literal["clock", "countdown", "bot", "rebuy", "deal", "claim", "unwait"]
    seat: int | None
    turn: int = 0
    actor: Actor | None = None  # where it belongs to a person, not to a seat


def duties(table: Table) -> list[Duty]:
    if table.closed:
        return []
    due = [] if table.paused else duties_of_play(table)
    if table.claimant:
        member = table.member(table.claimant)
        name = table.claimant_name or (member.name if member else "")
        due.append(Duty("claim", None, actor=Actor(table.claimant, name)))
    return due + [Duty("unwait", None, actor=Actor(one.id, "")) for one in called(table)]


def duties_of_play(table: Table) -> list[Duty]:
    """Those that a pause holds up."""
    return _during_round(table) if table.running else _between_rounds(table)


def _between_rounds(table: Table) -> list[Duty]:
    people = [(seat, member) for seat, member in table.seated if not member.bot and table.is_ready(member)]
    if not people:
        return []
    broke = [(seat, bot) for seat, bot in table.seated if bot.bot and can_rebuy(table, seat, bot)]
    due = [Duty("rebuy", seat, bot.turn) for seat, bot in broke]
    if table.auto_deal and enough_ready(table):
        seat, member = people[0]
        due.append(Duty("deal", seat, member.turn))
    return due


def _during_round(table: Table) -> list[Duty]:
    due = []
    for seat in table.game.to_act(table.round):
        member = table.seats[seat]
        if member and member.bot:
            due.append(Duty("bot", seat, member.turn))
        elif member:
            if table.clock:
                due.append(Duty("clock", seat, member.turn))
            if table.countdown:
                due.append(Duty("countdown", seat, member.turn))
    return due
