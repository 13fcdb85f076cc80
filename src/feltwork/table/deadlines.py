"""The deadlines that stand at a table: what happens if nobody acts. The room runs the timers."""

from msgspec.structs import replace

from feltwork.table.choice.order import is_to_choose
from feltwork.table.deadline import Deadline
from feltwork.table.people.waiting import called
from feltwork.table.policies import policy_of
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
            due.append(Deadline("bot", seat, member.turn, share=table.pace * _bots_share(table)))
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


def _bots_share(table: Table) -> float:
    if table.part and table.part.is_quick:
        return _UNSEEN
    return 1.0 if _a_person_plays(table) else _HURRIED


def _a_person_plays(table: Table) -> bool:
    seats = table.game.view(table.round, None, table.dealt_names).seats
    return any(
        seat and seat.playing and member and not member.bot
        for seat, member in zip(seats, table.seats, strict=False)
    )
