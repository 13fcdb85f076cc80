"""How a night ended for each person who played."""

from msgspec import Struct

from feltwork.chips import Chips
from feltwork.table.policies import policy_of
from feltwork.table.state import Member, Table


class Result(Struct, frozen=True, gc=False):
    id: str
    name: str
    net: Chips
    place: int
    field: int  # how many played, computer players too


def has_played(account: Member) -> bool:
    return not account.looking_in or account.stack != account.bought


def night_results(table: Table) -> tuple[Result, ...]:
    """Empty until the night is over, or if no round was finished. A cash game's places go by what was won."""
    if not (table.night_is_over and (table.round or table.number > 1)):
        return ()
    played = list(filter(has_played, policy_of(table).accounts(table)))
    nets, places = [one.stack - one.bought for one in played], policy_of(table).places(table)
    field = max(len(played), len(places))
    return tuple(
        Result(one.id, one.name, net, places.get(one.id) or 1 + sum(other > net for other in nets), field)
        for one, net in zip(played, nets, strict=True)
        if not one.bot
    )
