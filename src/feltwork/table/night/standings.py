"""Where a tournament's entrants stand, and what each has won."""

from itertools import chain, groupby, islice

from msgspec import Struct

from feltwork.chips import CHIP, Chips
from feltwork.table.night import prizes
from feltwork.table.night_state import Tournament
from feltwork.table.state import Member, Table


class Result(Struct, frozen=True, gc=False):
    member: Member
    place: int | None = None
    prize: Chips | None = None


def entrants(table: Table, tournament: Tournament) -> list[Member]:
    return [member for _, member in table.seated] if tournament.state == "open" else table.members


def still_in(table: Table) -> list[Member]:
    """The chip leader first."""
    return sorted([member for member in table.members if member.stack], key=lambda member: -member.stack)


def more_in_than(table: Table, count: int) -> bool:
    """It stops as soon as it knows, so that a large field takes no longer."""
    return any(islice((one for one in chain(table.seats, table.departed) if one and one.stack), count, None))


def prize_list(table: Table, tournament: Tournament) -> list[Chips]:
    """By place. The pool is every chip that was bought, less the bounties."""
    entered = entrants(table, tournament)
    pool = sum([member.bought for member in entered])
    if tournament.bounty:
        pool -= sum([bounties_of(member, tournament) for member in entered])
    return prizes.by_place(pool, tournament.payouts, len(entered))


def bounties_of(member: Member, tournament: Tournament) -> Chips:
    """Those that they have won, and their own for as long as nobody has won that."""
    return member.bounties + (tournament.bounty if member.stack else 0)


def is_near_a_prize(table: Table, tournament: Tournament) -> bool:
    """Whether outlasting the next two to go out would win more. Rounding makes no difference."""
    left = len(still_in(table))
    by_place = [*prize_list(table, tournament), *[0] * left]
    return by_place[max(0, left - 3)] > by_place[left - 1] + (CHIP if by_place[left - 1] else 0)


def results(table: Table, tournament: Tournament) -> list[Result]:
    """The best first. Those who share a place share the prizes of all the places that they fill."""
    if tournament.state == "open":
        return [Result(member) for member in entrants(table, tournament)]
    left, members = still_in(table), {member.id: member for member in table.members}
    groups = [[members[player] for player in group] for group in reversed(tournament.out)]
    found = [Result(member) for member in left]
    if tournament.state == "finished":
        found, groups = [], [list(tied) for _, tied in groupby(left, lambda member: member.stack)] + groups
    by_place, agreed = prize_list(table, tournament), dict(tournament.agreed_prizes)
    if table.closed and tournament.state == "running":
        by_place = []  # an earlier release closed it undecided, and its ledger goes by chips
    for group in groups:
        ahead = len(found)
        shares = prizes.apportioned(sum(by_place[ahead : ahead + len(group)]), [1] * len(group))
        found += [
            Result(one, ahead + 1, agreed.get(one.id, share))
            for one, share in zip(group, shares, strict=True)
        ]
    return found


def prizes_on_show(table: Table, tournament: Tournament) -> list[Chips]:
    """What there is to play for or, at the end, what was won: a split or a tie changes that."""
    if not table.night_is_over:
        return prize_list(table, tournament)
    return [one.prize for one in results(table, tournament) if one.prize]
