"""The line for a seat. Each free seat is kept for the next in line, until they sit or their time is up."""

from msgspec.structs import replace

from feltwork.errors import InputError
from feltwork.table.policies import policy_of
from feltwork.table.state import Actor, Table, require_own_name, with_line

MAX_WAITING = 20


def free_seats(table: Table) -> int:
    """How many are empty, and will still be there in the next round."""
    return table.coming_seats - len(table.seats) + table.seats.count(None)


def place_of(table: Table, player: str | None) -> int | None:
    for place, one in enumerate(table.waiting, 1):
        if one.id == player:
            return place
    return None


def as_in_line(table: Table, actor: Actor) -> Actor:
    """The actor under the name that they gave when they joined the line."""
    return next((one for one in table.waiting if one.id == actor.id), actor)


def has_seat_for(table: Table, player: str | None) -> bool:
    """Whether this person may sit now. Those in the line come first."""
    is_next = (place_of(table, player) or len(table.waiting) + 1) <= free_seats(table)
    return is_next and not policy_of(table).why_no_entry(table, player)


def why_no_seat(table: Table) -> str:
    has_not_started = table.tournament is not None and table.tournament.state == "open"
    full = "The tournament is full, until the host makes room." if has_not_started else "The table is full."
    taken = "The free seat is kept for the next in line." if free_seats(table) else full
    return policy_of(table).why_no_entry(table, None) or taken


def called(table: Table) -> tuple[Actor, ...]:
    """The waiting people for whom a free seat is being kept."""
    return tuple([one for one in table.waiting if has_seat_for(table, one.id)])


def wait(table: Table, actor: Actor, argument: str) -> Table:
    if place_of(table, actor.id):
        return table  # asking again keeps the place
    if table.seat_of(actor.id) is not None or has_seat_for(table, actor.id):
        raise InputError("There is no need to wait: there is a seat for you.")
    if reason := policy_of(table).why_no_entry(table, actor.id):
        raise InputError(f"{reason} You can watch and chat.", "table_full")
    if len(table.waiting) >= MAX_WAITING:
        raise InputError("Many are waiting already. You can watch until a seat is free.", "table_full")
    require_own_name(table, actor)
    return replace(table, waiting=(*table.waiting, Actor(actor.id, actor.name)))


def stop_waiting(table: Table, actor: Actor, argument: str) -> Table:
    place = place_of(table, actor.id)
    if not place or (actor.timer and not has_seat_for(table, actor.id)):
        raise InputError("You are not waiting for a seat.")
    if actor.timer:
        name = table.waiting[place - 1].name
        table = with_line(table, f"{name} did not sit down in time, and leaves the line.")
    return out_of_line(table, actor.id)


def out_of_line(table: Table, player: str) -> Table:
    return replace(table, waiting=tuple(one for one in table.waiting if one.id != player))


def review(before: Table, after: Table) -> Table:
    """After any change: whoever may no longer enter leaves the line, and a newly kept seat is announced."""
    for one in after.waiting:
        if reason := policy_of(after).why_no_entry(after, one.id):
            after = with_line(out_of_line(after, one.id), f"{one.name} leaves the line. {reason}")
    for one in called(after):
        if not (place_of(before, one.id) and has_seat_for(before, one.id)):
            after = with_line(after, f"A seat is kept for {one.name} for a minute.")
    return after
