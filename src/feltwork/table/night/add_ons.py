"""The add-on: more chips, once, for anyone who is still in at one of the breaks."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltwork.chips import format_chips
from feltwork.errors import InputError
from feltwork.protocol import Option
from feltwork.protocol.night import Level
from feltwork.table.night.stages import changed, tournament_of
from feltwork.table.state import Actor, Member, Table, own_seat, with_news, with_seat

_BREAK_MINUTES = 5


def with_break(levels: Sequence[Level], rebuys_until: int) -> tuple[tuple[Level, ...], int]:
    """The levels, and the one whose break has the add-on: the first after the rebuys, added if need be."""
    if len(levels) < 2:
        raise InputError("An add-on comes at a break between two levels. Give more levels, or leave it out.")
    first = max(1, rebuys_until)
    number = next((at for at in range(first, len(levels)) if levels[at - 1].break_minutes), first)
    level = levels[number - 1]
    level = replace(level, break_minutes=level.break_minutes or _BREAK_MINUTES)
    return (*levels[: number - 1], level, *levels[number:]), number


def is_open(table: Table) -> bool:
    tournament = tournament_of(table)
    return tournament.on_break and tournament.level == tournament.add_on_level


def controls(table: Table, member: Member | None) -> list[Option]:
    if not (member and _may_take(table, member)):
        return []
    chips = format_chips(tournament_of(table).add_on)
    question = f"Add {chips} chips? They count as bought, and go into the prizes."
    return [Option("addon", f"Add on {chips}", confirm=question, role="seat", primary=True)]


def command(table: Table, actor: Actor, argument: str) -> Table:
    (seat, member), chips = own_seat(table, actor), tournament_of(table).add_on
    if not chips:
        raise InputError("This tournament has no add-on.")
    if not _may_take(table, member):
        level = tournament_of(table).add_on_level
        raise InputError(f"Each player who is still in can add on once, in the break after level {level}.")
    member = replace(member, stack=member.stack + chips, bought=member.bought + chips, added_on=True)
    table = changed(with_seat(table, seat, member), split=None)
    return with_news(table, f"{member.name} adds on {format_chips(chips)}.")


def _may_take(table: Table, member: Member) -> bool:
    if not (is_open(table) and member.stack) or member.added_on:
        return False
    return table.seat_of(member.id) is not None and not table.is_in_a_hand(member.id)
