"""The deadlines that stand at a table: what happens if nobody acts. The room runs the timers."""

from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from feltwork.games.game import Told
from feltwork.table.choice.order import is_to_choose
from feltwork.table.deadline import Deadline
from feltwork.table.people.waiting import called
from feltwork.table.policies import policy_of
from feltwork.table.rounds import tell
from feltwork.table.state import Actor, Member, Table

_HURRIED = 0.4  # share of a computer player's usual delay, once no person is left in the hand
_UNSEEN = 0.05  # the same, at the other tables of a tournament against the computer
_TO_CHOOSE = 2.0  # shares of the wait between hands that are added for the button to name a game


def deadlines(table: Table) -> list[Deadline]:
    if table.closed:
        return []
    due = [] if table.paused else deadlines_of_play(table)
    if table.claimant:
        member = table.member(table.claimant)
        name = table.claimant_name or (member.name if member else "")
        due.append(Deadline("claim", None, actor=Actor(table.claimant, name)))
    if table.waiting:
        due += [Deadline("unwait", None, actor=Actor(one.id, "")) for one in called(table)]
    return due


def deadlines_of_play(table: Table) -> list[Deadline]:
    """The deadlines that a pause suspends."""
    due = policy_of(table).deadlines(table)
    if table.mix.by_button:
        due = [_with_time_to_choose(table, one) for one in due]
    for seat in table.game.to_act(table.round) if table.round else ():
        member = table.seats[seat]
        if member and member.bot:
            hurry = _UNSEEN if table.part and table.part.is_quick else 1.0
            due.append(Deadline("bot", seat, member.turn, share=table.pace * hurry))
        elif member:
            if table.clock:
                due.append(_clock(table, seat, member, table.clock))
            if table.countdown:
                due.append(Deadline("countdown", seat, member.turn))
    return due


def _with_time_to_choose(table: Table, deadline: Deadline) -> Deadline:
    if deadline.kind == "deal" and is_to_choose(table):
        return replace(deadline, share=deadline.share + _TO_CHOOSE)
    return deadline


def _clock(table: Table, seat: int, member: Member, clock: int) -> Deadline:
    """While the time bank lasts, the deadline spends a slice of it. After that it is a timeout."""
    seconds = member.bank_slice if member.banked_turn == member.turn else clock
    if member.bank_used < table.time_bank:
        return Deadline("bank", seat, member.turn, seconds=seconds, count=member.bank_used)
    return Deadline("clock", seat, member.turn, seconds=seconds)


def share_as_shown(table: Table, deadline: Deadline, before: Told[Any] | None = None) -> float:
    """The deadline's share of the usual wait, given what there is to watch. `before` is as for `tell`."""
    is_seen = deadline.kind in ("deal", "bot") and not (table.part and table.part.is_quick)
    if not (is_seen and (told := tell(table, before, table.dealt_names))):
        return deadline.share
    if deadline.kind == "deal":  # it waits for an ending that takes long to show, such as an all-in
        ending = takewhile(lambda event: event.pause >= 600, reversed(told.public.events))
        return deadline.share + max(0.0, sum(event.pause for event in ending) / 6000 - 0.5)
    seats = zip(told.public.seats, table.seats, strict=False)
    a_person_plays = any(seat and seat.playing and member and not member.bot for seat, member in seats)
    return deadline.share * (1.0 if a_person_plays else _HURRIED)
