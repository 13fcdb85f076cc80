"""Makes a club of a series: tables of format 2 that "Play again" joined, each with the totals before it."""

from collections.abc import Sequence

from feltwork.clubs import members, nights
from feltwork.clubs.club import Club, Member, Result
from feltwork.clubs.tables import day_of, title_of
from feltwork.table import Table
from feltwork.table.results import night_results


def club_of_series(club_id: str, series: Sequence[Table]) -> Club:
    """The earliest table comes first. The last is left open, for the club to follow as it does any table."""
    first, last = series[0], series[-1]
    club = Club(club_id, "")
    for regular in last.regulars:
        if club.held_by(regular.id) is None:
            club = members.added(club, members.free_name(club, regular.name), "member", (regular.id,))
    if first.regulars:
        club = _with_lost_nights(club, first)
    for table in series[:-1]:
        results = []
        for one in night_results(table):
            club, member = _with_member(club, one.id, one.name)
            results.append(Result(member.number, one.net, one.place, one.field))
        club = nights.added(
            club, title_of(table), day=day_of(club, table), table=table.id, results=tuple(results)
        )
    return _with_runner(nights.added(club, title_of(last), table=last.id), series)


def _with_member(club: Club, player: str, name: str) -> tuple[Club, Member]:
    """A regular who came back on another device is known by their name."""
    if member := club.held_by(player) or members.named(club, name):
        return club, member
    club = members.added(club, name)
    return club, club.members[-1]


def _with_lost_nights(club: Club, first: Table) -> Club:
    """Of tables that have expired, only each regular's net and places are left."""
    field = max(len(first.regulars), *(len(one.places) for one in first.regulars))
    results = []
    for regular in first.regulars:
        club, member = _with_member(club, regular.id, regular.name)
        places = [place for place, times in enumerate(regular.places, 1) for _ in range(times)]
        results += [
            Result(member.number, 0 if at else regular.net, place, field) for at, place in enumerate(places)
        ]
    return nights.added(
        club, "Earlier nights, together", day=day_of(club, first), results=tuple(results), summed=True
    )


def _with_runner(club: Club, series: Sequence[Table]) -> Club:
    """The earliest host who is still a regular, or else the latest."""
    hosts = [member for table in series if (member := club.held_by(table.host))]
    if not hosts and (host := series[-1].host):
        account = series[-1].member(host)
        club = members.added(
            club, members.free_name(club, account.name if account else "Host"), players=(host,)
        )
        hosts = [club.members[-1]]
    runner = next(iter([*hosts, *club.members]), None)
    if runner is None:
        return Club(club.id, "Our club", nights=club.nights)
    club = members.changed(club, runner, role="runner")
    return Club(club.id, f"{runner.name}'s club", club.members, nights=club.nights)
