"""The host's commands to pause and to set automatic dealing, and to seat computer players."""

from itertools import chain, count

from msgspec.structs import replace

from feltwork.errors import InputError, quoted
from feltwork.protocol.calls import checked_level
from feltwork.table.people import approval
from feltwork.table.people.seating import new_member
from feltwork.table.people.waiting import has_seat_for, why_no_seat
from feltwork.table.policies import policy_of
from feltwork.table.state import COACH_NEWS, Actor, Table, name_is_taken, with_line, with_seat
from feltwork.table.worth import read_worth

# Enough for a practice tournament: beside a stack, a number in a name reads as an amount.
_BOT_NAMES = (
    "Chip Dot Pip Bit Cog Nib Tally Jot Sprocket Widget Bolt Rivet Gizmo Dial Pixel Spark Latch Coil Fuse "
    "Peg Tick Relay Pivot Spool Cam Tack"
)
DEFAULT_LEVEL = "solid"


def set_auto_deal(table: Table, actor: Actor, argument: str) -> Table:
    if policy_of(table).deals_by_itself:
        raise InputError("A tournament always deals by itself. To stop it for a while, say: pause")
    on = _switch(argument, "auto")
    return with_line(replace(table, auto_deal=on), f"Automatic dealing is {argument.lower()}.")


def set_coach(table: Table, actor: Actor, argument: str) -> Table:
    on = _switch(argument, "coach")
    return with_line(replace(table, coach=on), COACH_NEWS[on])


def set_approval(table: Table, actor: Actor, argument: str) -> Table:
    on = _switch(argument, "approval")
    return with_line(replace(table, approval=on, applications=table.applications * on), approval.NEWS[on])


def set_worth(table: Table, actor: Actor, argument: str) -> Table:
    if not argument:
        raise InputError("Say what a chip stands for, such as 'worth €0.05', or say 'worth none'.")
    worth = read_worth(argument)
    return with_line(replace(table, worth=worth), worth.sentence if worth else "A chip is just a chip.")


def pause(table: Table, actor: Actor, argument: str) -> Table:
    if table.night_is_over:
        raise InputError("The tournament is over, so there is nothing to pause.")
    if table.paused:
        raise InputError("The game is paused already. To go on, say: resume")
    table = replace(table, paused=True, paused_by_room=bool(actor.timer))
    return with_line(table, argument if actor.timer else "The host pauses the game.")


def resume(table: Table, actor: Actor, argument: str) -> Table:
    """The room lifts only its own pause."""
    if not table.paused:
        raise InputError("The game is not paused.")
    if actor.timer and not table.paused_by_room:
        raise InputError("The host has paused the game since.", "stale")
    return with_line(replace(table, paused=False), "The game goes on.")


def add_bot(table: Table, actor: Actor, argument: str) -> Table:
    level = checked_level(argument or DEFAULT_LEVEL)
    if reason := policy_of(table).why_no_entry(table, None):
        raise InputError(f"{reason} Add computer players before it starts.", "table_full")
    if not has_seat_for(table, None):
        raise InputError(f"{why_no_seat(table)} Add a seat, or remove a player.", "table_full")
    names = chain(_BOT_NAMES.split(), (f"Chip {number}" for number in count(2)))
    # From the far end, so that people get the first seats.
    seat = len(table.seats) - 1 - table.seats[::-1].index(None)
    bot_id = (
        f"bot {table.version}.{seat}" if table.practice else f"bot {table.version}"
    )  # several sit at once
    bot = next(bot for name in names if not name_is_taken(table, bot := Actor(bot_id, name)))
    table = with_seat(table, seat, replace(new_member(table, bot), bot=level))
    return with_line(table, f"{bot.name}, a computer player, sits down.")


def set_level(table: Table, actor: Actor, argument: str) -> Table:
    level = checked_level(argument)
    if not table.game.info.levels:
        raise InputError("This game's computer players have no levels. They all follow the table's chart.")
    seats = tuple(replace(member, bot=level) if member and member.bot else member for member in table.seats)
    return with_line(replace(table, seats=seats), f"Computer players are {level} now.")


def _switch(argument: str, verb: str) -> bool:
    if argument.lower() not in ("on", "off"):
        raise InputError(f"{quoted(argument)} is neither on nor off. Say '{verb} on' or '{verb} off'.")
    return argument.lower() == "on"
