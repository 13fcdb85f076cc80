"""The sentence that tells one viewer what is going on at the table, or what they can do."""

from feltwork.protocol import Option
from feltwork.table import practice
from feltwork.table.choice import view as choice
from feltwork.table.people import approval, passing
from feltwork.table.people.waiting import has_seat_for, place_of, why_no_seat
from feltwork.table.policies import policy_of
from feltwork.table.rounds import is_at_ceiling, why_not_ready
from feltwork.table.state import REMOVED, Member, Table


def prompt_for(
    table: Table,
    viewer: str | None,
    member: Member | None,
    options: tuple[Option, ...],
    in_round: str,
    *,
    can_deal: bool,
) -> str:
    """`member` is the viewer's, if they are seated."""
    if table.closed:
        return f"The table is closed. {policy_of(table).last_word(table, member)}".strip()
    going_on = what_goes_on(table, viewer, member, in_round)
    if member is None:
        return _watchers_prompt(table.home, viewer, going_on)
    if table.private and table.next_rules is not None:
        return f"{going_on} The new rules begin with the next round."
    if going_on := going_on or practice.question(table):
        return going_on
    if member.sitting_out:
        return "You are sitting out."
    if not table.is_ready(member) or is_at_ceiling(table, member):
        return why_not_ready(table, member)
    if not can_deal:
        return "Waiting for another player."
    if options[0].takes_amount:
        spots = practice.spots_of(table, member)
        return "Place your bet." if spots == 1 else f"Place your bet. It goes on each of {spots} spots."
    return "The next round is coming." if table.auto_deal else "Deal when you are ready."


def what_goes_on(table: Table, viewer: str | None, member: Member | None, in_round: str) -> str:
    if table.paused:
        return "The game is paused." if table.home.paused_by_room else "The host has paused the game."
    return (
        (in_round if table.running else "")
        or (table.mix.by_button and choice.prompt(table, viewer))
        or policy_of(table).prompt(table, member)
    )


def _watchers_prompt(table: Table, viewer: str | None, going_on: str) -> str:
    if holder := passing.holder_for(table, viewer):
        return f"{holder.name}'s chips and standings have passed to another device. You can take them back."
    if viewer and table.is_removed(viewer):
        return REMOVED
    if approval.application_of(table, viewer):
        return approval.WAITING
    place = place_of(table, viewer)
    if going_on and not place:
        return going_on
    if has_seat_for(table, viewer):
        return "A seat is kept for you for a minute. Sit down to take it." if place else "Sit down to play."
    if place:
        return f"You are {'next' if place == 1 else f'number {place}'} in line for a seat. {going_on}".strip()
    return f"{why_no_seat(table)} You are watching."
