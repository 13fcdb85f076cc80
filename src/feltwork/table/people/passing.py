"""Passes a table's account and standings from one player to another, and remembers who held them."""

from msgspec.structs import replace

from feltwork.table.club_state import Regular
from feltwork.table.night_state import Passed
from feltwork.table.policies import policy_of
from feltwork.table.state import Member, Table

_RECENT_HOLDERS = 3  # remembered beside the first: a game on a quick tunnel has new ones every week


def holder_for(table: Table, player: str | None) -> Member | Regular | None:
    """Whoever has the account that was once this player's."""
    for one in table.passed:
        if player in one.earlier:
            return table.member(one.id) or table.regular(one.id)
    return None


def changed(table: Table, player: str, **changes: str) -> Table:
    """With a new `id` or `name` for the player, in the ledger and in the standings."""
    regulars = tuple(replace(one, **changes) if one.id == player else one for one in table.regulars)
    return replace(with_account(table, player, **changes), regulars=regulars)


def with_account(table: Table, player: str, **changes: object) -> Table:
    """Changes it whether or not the player has a seat."""

    def change(member: Member) -> Member:
        return replace(member, **changes) if member.id == player else member

    seats = tuple(member and change(member) for member in table.seats)
    return replace(table, seats=seats, departed=tuple(map(change, table.departed)))


def passed(table: Table, old: str, new: str, witness: str) -> Table:
    """`dealt` keeps the old id, so that the last round's cards stay hidden."""
    gets_a_seat = table.seat_of(old) is not None
    table = policy_of(table).after_passing(changed(table, old, id=new), old, new)
    return replace(
        table,
        regulars=tuple(
            replace(one, confirmed_by=witness) if one.id == new else one for one in table.regulars
        ),
        host=new if table.host == old else table.host,
        claimant=None if table.claimant == old else table.claimant,
        applications=tuple(one for one in table.applications if one.id not in (old, new)),
        waiting=tuple(one for one in table.waiting if one.id != old and not (gets_a_seat and one.id == new)),
        passed=_holders_with(table.passed, old, new),
        # Taking back an account of one's own makes no stranger known.
        strangers=tuple(new if one == old else one for one in table.strangers if one != new),
    )


def _holders_with(passed: tuple[Passed, ...], old: str, new: str) -> tuple[Passed, ...]:
    earlier = {one.id: one.earlier for one in passed}
    holders = (*earlier.pop(old, ()), old, *earlier.pop(new, ()))
    if new in holders:  # taken back: those who came after lose their claim
        holders = holders[: holders.index(new)]
    if holders:
        earlier[new] = (holders[0], *holders[1:][-_RECENT_HOLDERS:])
    return tuple(Passed(*one) for one in earlier.items())
