"""Coming, going and talking: what anyone at a table may do."""

from msgspec.structs import replace

from feltwork.errors import InputError, quoted
from feltwork.table.state import Actor, Member, Table, own_seat, with_line, with_seat
from feltwork.table.words import clean_chat, clean_name, name_key

MAX_MEMBERS = 100
MAX_WAITING = 20
REMOVED = "The host removed you from this table. Ask them to let you back in."


def sit(table: Table, actor: Actor, argument: str) -> Table:
    if argument.lower() == "out":
        return sit_out(table, actor, "")
    _require_welcome(table, actor)
    if table.seat_of(actor.id) is not None:
        return come_back(table, actor, "")
    _require_own_name(table, actor)
    known = table.member(actor.id)
    # Someone who left in mid-round gets that seat back, with the bet and the cards.
    seat = table.seats.index(known) if known and known.leaving else _free_seat(table, argument)
    member = known or new_member(table, actor)
    member = replace(
        member, name=actor.name, turn=table.version, leaving=False, sitting_out=False, timeouts=0
    )
    table = replace(
        with_seat(table, seat, member),
        host=table.host or actor.id,
        departed=tuple(other for other in table.departed if other.id != actor.id),
        waiting=_without(table.waiting, actor),
    )
    return with_line(table, f"{actor.name} sits down.")


def new_member(table: Table, actor: Actor) -> Member:
    if len(table.departed) >= MAX_MEMBERS:
        raise InputError("This table's ledger is full. Make a new table.", "table_full")
    return Member(actor.id, actor.name, table.buy_in, table.buy_in, table.version)


def _free_seat(table: Table, argument: str) -> int:
    free = [seat for seat, member in enumerate(table.seats) if member is None]
    if not free:
        raise InputError("The table is full. You can watch, and sit when someone leaves.", "table_full")
    if argument and argument not in map(str, free):
        raise InputError(f"Seat {quoted(argument)} is not free. Say just: sit", "seat_taken")
    return int(argument) if argument else free[0]


def wait(table: Table, actor: Actor, argument: str) -> Table:
    _require_welcome(table, actor)
    if table.seat_of(actor.id) is not None or None in table.seats:
        raise InputError("There is no need to wait: there is a seat for you.")
    if len(table.waiting) >= MAX_WAITING:
        raise InputError("Many are waiting already. You can watch until a seat is free.", "table_full")
    return replace(table, waiting=(*_without(table.waiting, actor), Actor(actor.id, actor.name)))


def stop_waiting(table: Table, actor: Actor, argument: str) -> Table:
    if _without(table.waiting, actor) == table.waiting:
        raise InputError("You are not waiting for a seat.")
    return replace(table, waiting=_without(table.waiting, actor))


def leave(table: Table, actor: Actor, argument: str) -> Table:
    if table.seat_of(actor.id) is None and table.host == actor.id:
        return pass_host_role(replace(table, host=None))
    seat, member = own_seat(table, actor)
    return vacate(with_line(table, f"{member.name} leaves."), seat, member)


def vacate(table: Table, seat: int, member: Member) -> Table:
    """Give up a seat: at once or, if it is in a round, when that ends."""
    if table.running and table.holds_cards(seat):
        table = with_seat(table, seat, replace(member, leaving=True))
    else:
        forgotten = member.bot is not None and member.stack == member.bought
        kept = () if forgotten else (replace(member, leaving=False, seen=""),)
        table = replace(with_seat(table, seat, None), departed=table.departed + kept)
    return pass_host_role(replace(table, host=None)) if table.host == member.id else table


def pass_host_role(table: Table) -> Table:
    """To another person, by preference one who is playing. With nobody, it waits for the next to sit."""
    others = [member for _, member in table.seated if not member.bot and member.id != table.host]
    if not others:
        return table if table.host else replace(table, paused=False)  # nobody would be left to resume it
    heir = min(others, key=lambda member: member.sitting_out)
    return with_line(replace(table, host=heir.id), f"{heir.name} is the host now.")


def claim(table: Table, actor: Actor, argument: str) -> Table:
    """A table must not be stuck because its host has closed the tab. The timer sends this a second time."""
    member = own_seat(table, actor)[1]
    if actor.timer and table.claimant == actor.id:
        return with_line(replace(table, host=actor.id, claimant=None), f"{member.name} is the host now.")
    if actor.timer or table.host == actor.id or table.claimant:
        raise InputError("You are the host, or someone has asked already. There is nothing to take over.")
    notice = f"{member.name} will be the host in a minute, unless the host makes a move or says something."
    return with_line(replace(table, claimant=actor.id), notice)


def review_claim(table: Table, former_host: str | None, actor: Actor) -> Table:
    """After any command: a claim lapses if its maker has gone, or the role is no longer going spare."""
    if table.claimant is None:
        return table
    if table.host != former_host or table.seat_of(table.claimant) is None:
        return replace(table, claimant=None)
    if actor.id == table.host and not actor.timer:
        return with_line(replace(table, claimant=None), "The host is here, and stays the host.")
    return table


def sit_out(table: Table, actor: Actor, argument: str) -> Table:
    seat, member = own_seat(table, actor)
    if member.sitting_out:
        raise InputError("You are sitting out already. To play again, say: back")
    return with_line(with_seat(table, seat, replace(member, sitting_out=True)), f"{member.name} sits out.")


def come_back(table: Table, actor: Actor, argument: str) -> Table:
    seat, member = own_seat(table, actor)
    if not member.sitting_out:
        raise InputError("You are seated and playing already.", "already_seated")
    member = replace(member, sitting_out=False, timeouts=0)
    return with_line(with_seat(table, seat, member), f"{member.name} is back.")


def rename(table: Table, actor: Actor, argument: str) -> Table:
    seat, member = own_seat(table, actor)
    name = clean_name(argument)
    _require_own_name(table, Actor(actor.id, name))
    return with_line(
        with_seat(table, seat, replace(member, name=name)), f"{member.name} is now called {name}."
    )


def say(table: Table, actor: Actor, argument: str) -> Table:
    _require_welcome(table, actor)
    if table.seat_of(actor.id) is not None:
        return with_line(table, clean_chat(argument), own_seat(table, actor)[1].name)
    _require_own_name(table, actor)
    return with_line(table, clean_chat(argument), actor.name)


def name_is_taken(table: Table, actor: Actor) -> bool:
    others = (member for member in (*table.seats, *table.departed) if member and member.id != actor.id)
    return name_key(actor.name) in {name_key(member.name) for member in others}


def _require_own_name(table: Table, actor: Actor) -> None:
    if name_is_taken(table, actor):
        raise InputError(f"Someone at this table is called {actor.name}. Choose another name.", "name_taken")


def _require_welcome(table: Table, actor: Actor) -> None:
    member = table.member(actor.id)
    if member and member.removed:
        raise InputError(REMOVED, "removed")


def _without(waiting: tuple[Actor, ...], actor: Actor) -> tuple[Actor, ...]:
    return tuple(other for other in waiting if other.id != actor.id)
