"""Commands that anyone may give: sit, leave, sit out, chat."""

from msgspec.structs import replace

from feltwork.chips import Chips, format_chips
from feltwork.errors import InputError, quoted
from feltwork.table.blinds import has_blinds, will_come_round
from feltwork.table.cash import read_chips
from feltwork.table.people.host_role import pass_host_role
from feltwork.table.people.waiting import as_in_line, has_seat_for, out_of_line, place_of, why_no_seat
from feltwork.table.policies import policy_of
from feltwork.table.state import (
    Actor,
    Member,
    Table,
    own_seat,
    require_own_name,
    with_line,
    with_seat,
)
from feltwork.table.user_text import clean_chat, clean_name

MAX_MEMBERS = 100


def sit(table: Table, actor: Actor, argument: str, stack: Chips | None = None) -> Table:
    if argument.lower() == "out":
        return sit_out(table, actor, "")
    if table.seat_of(actor.id) is not None:
        return come_back(table, actor, "")
    actor = as_in_line(table, actor)
    require_own_name(table, actor)
    known = table.member(actor.id)
    # Someone who left in mid-round gets that seat back, with the bet and the cards.
    seat = table.seats.index(known) if known and known.leaving else _free_seat(table, actor, argument)
    member = known or new_member(table, actor, stack)
    member = replace(
        member, name=actor.name, turn=table.version, leaving=False, sitting_out=False, timeouts=0
    )
    table = replace(
        with_seat(out_of_line(table, actor.id), seat, member),
        host=table.host or actor.id,
        departed=tuple(other for other in table.departed if other.id != actor.id),
    )
    if (
        member.owes_blind and table.holds_cards(seat) and has_blinds(table)
    ):  # back in their seat before a hand was missed
        table = with_seat(table, seat, replace(member, owes_blind=False))
    deed = "enters" if table.is_roster else "sits down"
    bought = f", and buys in for {format_chips(member.stack)}" if table.buy_in_limits and not known else ""
    return with_line(policy_of(table).after_buying(table, member), f"{actor.name} {deed}{bought}.")


def buy_in(table: Table, actor: Actor, argument: str) -> Table:
    """Sit down for the first time, with as many chips as one likes within the host's limits."""
    if table.member(actor.id):
        raise InputError(
            "You have bought in already, and your chips are kept for you. Say 'sit', or 'topup'."
        )
    least, most = table.buy_in_limits or (table.buy_in, table.buy_in)
    if not least <= (stack := read_chips(table, argument)) <= most:
        limits = format_chips(least) + (f" to {format_chips(most)}" if least < most else "")
        raise InputError(f"That buy-in is out of range. Buy in for {limits}.")
    return sit(table, actor, "", stack)


def new_member(table: Table, actor: Actor, stack: Chips | None = None) -> Member:
    if len(table.departed) >= max(MAX_MEMBERS, len(table.seats)):
        raise InputError("This table's ledger is full. Make a new table.", "table_full")
    stack = stack or table.buy_in
    return Member(actor.id, actor.name, stack, stack, table.version, looking_in=True, newcomer=True)


def _free_seat(table: Table, actor: Actor, argument: str) -> int:
    if reason := policy_of(table).why_no_entry(table, actor.id):
        raise InputError(f"{reason} You can watch and chat.", "table_full")
    if not has_seat_for(table, actor.id):
        raise InputError(f"{why_no_seat(table)} You can watch, and wait for a seat.", "table_full")
    free = [seat for seat, member in enumerate(table.seats) if member is None]
    if argument and argument not in map(str, free):
        raise InputError(f"Seat {quoted(argument)} is not free. Say just: sit", "seat_taken")
    last = [seat for seat, holder in enumerate(table.dealt) if holder and holder.id == actor.id]
    return int(argument) if argument else next(seat for seat in last + free if seat in free)


def leave(table: Table, actor: Actor, argument: str) -> Table:
    if table.seat_of(actor.id) is None and table.host == actor.id:
        return pass_host_role(replace(table, host=None))
    seat, member = own_seat(table, actor)
    return vacate(with_line(table, f"{member.name} leaves."), seat, member)


def vacate(table: Table, seat: int, member: Member) -> Table:
    """Give up a seat: at once or, if it is in a round, when that ends."""
    if policy_of(table).keeps_seat(table, member):
        table = with_seat(table, seat, replace(member, sitting_out=True))
    elif table.is_playing(seat):
        table = with_seat(table, seat, replace(member, leaving=True))
    else:
        # Coming back to another seat would dodge the blinds as well as staying away does.
        owes = will_come_round(table) and (member.owes_blind or not member.newcomer)
        account = replace(member, leaving=False, seen="", topup=0, owes_blind=owes)
        kept = (account,) if policy_of(table).keeps_account(member) else ()
        table = replace(with_seat(table, seat, None), departed=table.departed + kept)
    return pass_host_role(replace(table, host=None)) if table.host == member.id else table


def vacate_those_leaving(table: Table) -> Table:
    for seat, member in enumerate(table.seats):
        if member and member.leaving:
            table = vacate(table, seat, member)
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
    renamed = Actor(actor.id, clean_name(argument))
    require_own_name(out_of_line(table, actor.id), renamed)
    if place_of(table, actor.id):
        return replace(table, waiting=tuple(renamed if one.id == actor.id else one for one in table.waiting))
    seat, member = own_seat(table, actor)
    table = with_seat(table, seat, replace(member, name=renamed.name))
    return with_line(table, f"{member.name} is now called {renamed.name}.")


def say(table: Table, actor: Actor, argument: str) -> Table:
    if table.seat_of(actor.id) is not None:
        return with_line(table, clean_chat(argument), own_seat(table, actor)[1].name)
    actor = as_in_line(table, actor)
    require_own_name(table, actor)
    return with_line(table, clean_chat(argument), actor.name)
