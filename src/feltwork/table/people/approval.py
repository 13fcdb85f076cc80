"""At a table that requires it, a first seat and more chips wait for the host's word."""

from collections.abc import Callable

from msgspec.structs import replace

from feltwork.chips import format_chips
from feltwork.errors import InputError, quoted
from feltwork.protocol import Option
from feltwork.table.cash import read_chips
from feltwork.table.club_state import Application
from feltwork.table.people.strangers import is_known
from feltwork.table.state import Actor, Table, with_line
from feltwork.table.user_text import name_key

NEWS = {True: "Seats and top-ups need the host's approval.", False: "Seats and top-ups need no approval."}
WAITING = "The host has been asked. You are seated once they approve."
_EXTRAS = {"rebuy": "a rebuy", "addon": "the add-on"}
_MOST_WAITING = 20

# Carries out a command as if it needed no approval.
Perform = Callable[[Table, Actor, str], Table]


def is_needed(table: Table, actor: Actor, command: str) -> bool:
    if not table.approval or actor.timer:
        return False
    if table.host in (actor.id, None) and is_known(table, actor.id):
        return False
    verb, *words = command.lower().split()
    if verb in ("sit", "buyin"):
        return table.member(actor.id) is None and words != ["out"]
    return verb in _EXTRAS or (verb == "topup" and words != ["next", "0"])


def application_of(table: Table, player: str | None) -> Application | None:
    return next((one for one in table.applications if one.id == player), None)


def apply(table: Table, actor: Actor, command: str, perform: Perform) -> Table:
    """What would be refused anyway is refused at once. A second request replaces the first."""
    account = perform(table, actor, command).member(actor.id)
    assert account
    before, others = table.member(actor.id), _without(table, actor.id).applications
    if any(name_key(one.name) == name_key(account.name) for one in others):
        raise InputError(
            f"Someone at this table is called {account.name}. Choose another name.", "name_taken"
        )
    if len(others) >= _MOST_WAITING:
        raise InputError("Too many are waiting for the host's answer. Try again in a moment.")
    verb, _, amount = " ".join(command.lower().split()).partition(" ")
    if before is None:
        wish = f"a seat, with {format_chips(account.stack)}"
    elif verb == "topup":
        wish = f"a top-up of {format_chips(read_chips(table, amount.removeprefix('next')))}"
    else:
        wish = _EXTRAS[verb]
    asked = Application(actor.id, account.name, command, wish)
    if asked in table.applications:
        return table
    return with_line(replace(table, applications=(*others, asked)), f"{asked.name} asks the host for {wish}.")


def approve(table: Table, name: str, perform: Perform) -> Table:
    asked = _named(table, name)
    try:
        return perform(_without(table, asked.id), Actor(asked.id, asked.name), asked.command)
    except InputError as error:
        raise InputError(
            f"That cannot be done for {asked.name}, who would be told: {error.message} Wait, or refuse it."
        ) from None


def refuse(table: Table, actor: Actor, name: str) -> Table:
    asked = _named(table, name)
    return with_line(_without(table, asked.id), f"The host refuses {asked.name} {asked.wish}.")


def withdraw(table: Table, actor: Actor, argument: str) -> Table:
    if (asked := application_of(table, actor.id)) is None:
        raise InputError("You have asked the host for nothing.")
    return with_line(_without(table, actor.id), f"{asked.name} no longer asks for {asked.wish}.")


def controls(table: Table, viewer: str | None) -> tuple[Option, ...]:
    """A new host answers their own request too, in its turn."""
    if not (table.applications and viewer == table.host and is_known(table, viewer)):
        is_seated = table.seat_of(viewer) is not None
        withdraw = Option("withdraw", "Withdraw my request", role="" if is_seated else "seat")
        return (withdraw,) if application_of(table, viewer) else ()
    first = table.applications[0]  # one at a time, so that the answers leave room for the host's own moves
    return (
        Option(f"approve {first.name} {first.wish}", f"Allow {first.name} {first.wish}", role="seat"),
        Option(f"refuse {first.name}", f"Refuse {first.name}", role="seat"),
    )


def _named(table: Table, name: str) -> Application:
    """A button names the wish too, which may have changed by the time that it is pressed."""
    for asked in table.applications:
        if name_key(name) in (name_key(asked.name), name_key(f"{asked.name} {asked.wish}")):
            return asked
    raise InputError(f"No request is waiting for {quoted(name)}. Check the name, and what they ask for now.")


def _without(table: Table, player: str) -> Table:
    return replace(table, applications=tuple(one for one in table.applications if one.id != player))
