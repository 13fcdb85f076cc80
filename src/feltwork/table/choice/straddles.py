"""A straddle that is each player's choice. It stands until they take it back."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltwork.errors import InputError, quoted
from feltwork.games.poker import Rules
from feltwork.games.poker.positions import Positions, in_turn
from feltwork.protocol import Option
from feltwork.table.state import Actor, Member, Table, own_seat, with_line, with_seat

_CONTROLS = {
    False: Option("straddle on", "Straddle when I can"),
    True: Option("straddle off", "Stop straddling"),
}


def _is_a_choice(table: Table) -> bool:
    rules = table.coming_rules
    return isinstance(rules, Rules) and rules.may_straddle and not rules.straddle


def choose(table: Table, actor: Actor, argument: str) -> Table:
    seat, member = own_seat(table, actor)
    if argument.lower() not in ("", "on", "off"):
        raise InputError(f"{quoted(argument)} is neither on nor off. Say 'straddle on' or 'straddle off'.")
    on = argument.lower() != "off"
    if on and not _is_a_choice(table):
        raise InputError("The rules do not leave a straddle to you. The host can set may_straddle=true.")
    news = "straddles whenever they sit after the big blind" if on else "does not straddle"
    return with_line(with_seat(table, seat, replace(member, straddles=on)), f"{member.name} {news}.")


def controls(table: Table, viewer: str | None) -> list[Option]:
    member = table.member(viewer)
    if member is None or not (member.straddles or _is_a_choice(table)) or table.seat_of(viewer) is None:
        return []
    return [_CONTROLS[member.straddles]]


def rules_with(rules: Rules, players: Sequence[Member | None], positions: Positions) -> Rules:
    """With a straddle for this hand, if the player after the big blind is there and wants one."""
    seats = [seat for seat, member in enumerate(players) if member]
    member = players[in_turn(seats, positions.big + 1)[0]]
    wanted = rules.may_straddle and member and member.straddles and not member.sitting_out
    return replace(rules, straddle=True) if wanted else rules
