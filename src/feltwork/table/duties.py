"""What must happen at a table if nobody does anything. The room keeps the time."""

from typing import Literal

from msgspec import Struct

from feltwork.table.rounds import can_rebuy, enough_ready
from feltwork.table.state import Table


class Duty(Struct, frozen=True, gc=False):
    """A command to send for a seat. It stays the same duty, on the same timer, while it stays equal."""

    kind: Literal["clock", "countdown", "bot", "rebuy", "deal", "claim"]
    seat: int
    turn: int


def duties(table: Table) -> list[Duty]:
    if table.closed:
        return []
    due = [] if table.paused else _during_round(table) if table.running else _between_rounds(table)
    claimant = table.seat_of(table.claimant) if table.claimant else None
    return due if claimant is None else [*due, Duty("claim", claimant, 0)]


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
