"""What only the host may do."""

from itertools import chain, count

from msgspec.structs import replace

from feltwork.errors import InputError, RulesError, quoted
from feltwork.games.settings import NO_VALUE, parse_settings
from feltwork.protocol.calls import checked_level
from feltwork.table.opening import checked_clock, checked_seats
from feltwork.table.seating import name_is_taken, new_member, vacate
from feltwork.table.state import Actor, Member, Table, require_between_rounds, with_line, with_seat
from feltwork.table.words import name_key, whole_number

_BOT_NAMES = ("Chip", "Dot", "Pip", "Bit", "Cog", "Nib", "Tally")
DEFAULT_LEVEL = "solid"
_NO_CLOCK = ("off", *filter(None, NO_VALUE))


def set_seats(table: Table, actor: Actor, argument: str) -> Table:
    require_between_rounds(table)
    seats = checked_seats(table.game, table.rules, whole_number(argument, "seats 4"))
    if seats < len(table.seated):
        raise InputError(
            f"{len(table.seated)} players are seated. Remove someone before you take seats away."
        )
    stay = table.seats[:seats] if not any(table.seats[seats:]) else tuple(filter(None, table.seats))
    table = replace(table, seats=stay + (None,) * (seats - len(stay)), dealt=())
    return with_line(table, f"The table has {seats} seats now.")


def set_clock(table: Table, actor: Actor, argument: str) -> Table:
    require_between_rounds(table)
    clock = None if argument.lower() in _NO_CLOCK else whole_number(argument, "clock 30")
    notice = f"The clock is {clock} seconds a turn." if checked_clock(clock) else "The clock is off."
    return with_line(replace(table, clock=clock), notice)


def set_rules(table: Table, actor: Actor, argument: str) -> Table:
    require_between_rounds(table)
    game, given = table.game, parse_settings(argument.split())
    base = {} if "preset" in given else game.spell_rules(table.rules)
    rules = game.read_rules(base | given, len(table.seats))
    if bool(game.least_stack(rules)) != bool(game.least_stack(table.rules)):
        raise RulesError("A table cannot switch betting on or off. Choose those rules for another table.")
    return with_line(replace(table, rules=rules, dealt=()), "The house rules have changed.")


def set_auto_deal(table: Table, actor: Actor, argument: str) -> Table:
    on = _switch(argument, "auto")
    return with_line(replace(table, auto_deal=on), f"Automatic dealing is {argument.lower()}.")


def set_coach(table: Table, actor: Actor, argument: str) -> Table:
    on = _switch(argument, "coach")
    return with_line(replace(table, coach=on), "The coach is allowed." if on else "The coach is not allowed.")


def pause(table: Table, actor: Actor, argument: str) -> Table:
    if table.paused:
        raise InputError("The game is paused already. To go on, say: resume")
    return with_line(replace(table, paused=True), "The host pauses the game.")


def resume(table: Table, actor: Actor, argument: str) -> Table:
    if not table.paused:
        raise InputError("The game is not paused.")
    return with_line(replace(table, paused=False), "The game goes on.")


def close(table: Table, actor: Actor, argument: str) -> Table:
    return with_line(replace(table, closed=True, paused=False, waiting=()), "The host closes the table.")


def add_bot(table: Table, actor: Actor, argument: str) -> Table:
    level = checked_level(argument or DEFAULT_LEVEL)
    if None not in table.seats:
        raise InputError("The table is full. Add a seat, or remove a player.", "table_full")
    names = chain(_BOT_NAMES, (f"Chip {number}" for number in count(2)))
    bot = next(bot for name in names if not name_is_taken(table, bot := Actor(f"bot {table.version}", name)))
    # From the far end, so that people get the first seats.
    seat = len(table.seats) - 1 - table.seats[::-1].index(None)
    table = with_seat(table, seat, replace(new_member(table, bot), bot=level))
    return with_line(table, f"{bot.name}, a computer player, sits down.")


def set_level(table: Table, actor: Actor, argument: str) -> Table:
    level = checked_level(argument)
    if not table.game.info.levels:
        raise InputError("This game's computer players have no levels. They all follow the table's chart.")
    seats = tuple(replace(member, bot=level) if member and member.bot else member for member in table.seats)
    return with_line(replace(table, seats=seats), f"Computer players are {level} now.")


def remove(table: Table, actor: Actor, argument: str) -> Table:
    by_number = [(seat, member) for seat, member in table.seated if str(seat) == argument]
    found = by_number or [(seat, member) for seat, member in table.seated if _is_called(member, argument)]
    waiting = tuple(one for one in table.waiting if name_key(one.name) != name_key(argument))
    if not found and waiting != table.waiting:
        return replace(table, waiting=waiting)
    if not found:
        raise InputError(f"Nobody here is {quoted(argument)}. Give a player's name or seat number.")
    seat, member = found[0]
    if member.id == actor.id:
        raise InputError("You cannot remove yourself. Say: leave")
    table = with_line(table, f"The host removes {member.name}.")
    return vacate(table, seat, replace(member, removed=not member.bot))


def admit(table: Table, actor: Actor, argument: str) -> Table:
    found = next((one for one in table.departed if one.removed and _is_called(one, argument)), None)
    if found is None:
        raise InputError(f"Nobody called {quoted(argument)} has been removed. Give a name from the ledger.")
    departed = tuple(replace(one, removed=False) if one is found else one for one in table.departed)
    return with_line(replace(table, departed=departed), f"{found.name} may sit down again.")


def _is_called(member: Member, name: str) -> bool:
    return name_key(member.name) == name_key(name)


def _switch(argument: str, verb: str) -> bool:
    if argument.lower() not in ("on", "off"):
        raise InputError(f"{quoted(argument)} is neither on nor off. Say '{verb} on' or '{verb} off'.")
    return argument.lower() == "on"
