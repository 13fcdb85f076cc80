"""Setting up one's own table: its spots and its company."""

from typing import Any

import msgspec
from msgspec.structs import replace

from feltwork.errors import InputError, UnreadableError
from feltwork.games.blackjack.dealing import with_spots
from feltwork.games.blackjack.options import bet_option
from feltwork.games.blackjack.shoe import Shoe
from feltwork.protocol import Option
from feltwork.strategy.blackjack.practice import (
    Practised,
)
from feltwork.table.host_commands import add_bot
from feltwork.table.practice.form import with_values
from feltwork.table.practice_state import Practice
from feltwork.table.state import Actor, Member, Table, require_between_rounds, with_news


def can_practise(table: Table) -> bool:
    return table.private and table.game.info.wallet and table.game.least_stack(table.rules) > 0


def set_up(table: Table, actor: Actor, argument: str) -> Table:
    try:
        values = msgspec.json.decode(argument, type=dict[str, str])
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise UnreadableError(
            'Give the settings as JSON texts, such as: practice {"speed": "fast"}'
        ) from None
    return _set_up(table, values)


def set_spots(table: Table, actor: Actor, argument: str) -> Table:
    return _set_up(table, {"spots": argument})


def _set_up(table: Table, values: dict[str, str]) -> Table:
    if not can_practise(table):
        raise InputError("That is for your own blackjack table, under rules with betting. Go there first.")
    require_between_rounds(table)
    before = table.practice or Practice()
    after = with_values(before, values)
    if after.spots > before.spots or after.company > before.company:
        _require_room(table, after)
    if after.plan and after.plan.system != (before.plan and before.plan.system):
        table = with_news(_with_new_shoe(table), "The count begins with a new shoe.")
        after = replace(after, asked="")
    after = after if after.plan and after.questions else replace(after, asked="")
    return with_company(replace(table, practice=after))


def _with_new_shoe(table: Table) -> Table:
    seats = tuple([member and replace(member, seen="") for member in table.seats])
    last: Any = table.round
    return replace(table, round=last and replace(last, shoe=Shoe()), dealt=(), seats=seats)


def _require_room(table: Table, practice: Practice) -> None:
    room = table.game.max_seats(table.rules)
    if practice.spots + practice.company > room:
        if room == 1:
            raise InputError("These rules deal to one spot alone. Choose other rules first.")
        raise InputError(f"The table has {room} spots. Play fewer, or seat fewer computer players.")


def with_company(table: Table) -> Table:
    """Seat as many computer players as are wanted and the rules have room for, on both sides of the owner."""
    wanted = min(table.practice.company, table.game.max_seats(table.rules) - 1) if table.practice else 0
    if not table.practice or wanted == len(table.seats) - 1:
        return table
    owner = next(member for member in table.members if not member.bot)
    before = (wanted + 1) // 2
    table = replace(table, seats=(*[None] * before, owner, *[None] * (wanted - before)), dealt=())
    for _ in range(wanted):
        table = add_bot(table, Actor(owner.id, owner.name), "")
    return table


def spots_of(table: Table, member: Member) -> int:
    """As many as are wanted, of those that the rules and the stack allow."""
    if member.bot or not table.practice:
        return 1
    room = table.game.max_seats(table.rules) - len(table.seats) + 1
    return max(1, min(table.practice.spots, room, member.stack // table.game.least_stack(table.rules)))


def opener(table: Table, member: Member) -> Option:
    return bet_option(table.rules, member.stack, spots_of(table, member))


def after_deal(table: Table) -> Table:
    """The round has begun, and nobody has bet."""
    if not (practice := table.practice):
        return table
    begun: Any = table.round
    round = with_spots(begun, [spots_of(table, member) for _, member in table.seated])
    dealt = practice.plan and Practised(practice.plan, not round.shoe.discards, practice.answer)
    return replace(table, round=round, practice=replace(practice, asked="", answer=None, dealt=dealt))
