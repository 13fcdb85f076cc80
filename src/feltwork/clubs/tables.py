"""Between a club and its tables: what it learns from one, and the membership that it hands to one."""

from datetime import date

from msgspec.structs import replace

from feltwork.clubs import members, nights, places
from feltwork.clubs.club import Club, Member, Request, Result
from feltwork.clubs.seasons import ALL_TIME
from feltwork.clubs.standings import nights_of, results_by_person
from feltwork.protocol.clubs import ClubName
from feltwork.table import Table
from feltwork.table.club_state import Regular, places_taken
from feltwork.table.night_state import Passed
from feltwork.table.people.regulars import Membership
from feltwork.table.people.strangers import is_known
from feltwork.table.results import has_played, night_results


def title_of(table: Table) -> str:
    return (table.mix.title or table.game.info.title) + " tournament" * bool(table.tournament)


def day_of(club: Club, table: Table) -> date:
    """That of its last round, since a table may be closed days later."""
    return club.day_at(table.dealt_at or table.ended_at)


def founded_at(club_id: str, table: Table, presser: str, name: str) -> Club:
    """The club of those who played at a table. Its host runs it, unless that is a stranger."""
    people = [table.host, presser, *(one.id for one in table.members if not one.bot)]
    runner = next((one for one in people if one and is_known(table, one)), presser)
    runners_name = account.name if (account := table.member(runner)) else name
    club = members.added(
        Club(club_id, f"{runners_name}'s club"), runners_name, "runner", _holders(table, runner)
    )
    return followed(nights.added(club, title_of(table), table=table.id), table)


def has_news(before: Table, table: Table) -> bool:
    """Whether a command may have changed what `followed` finds. It is asked after every move."""
    if (table.regulars, table.night_is_over, table.worth) != (
        before.regulars,
        before.night_is_over,
        before.worth,
    ):
        return True
    if table.running or not before.running:
        return False
    people = (member for _, member in table.seated if not member.bot)
    return any((regular := table.regular(one.id)) is None or regular.name != one.name for one in people)


def followed(club: Club, table: Table) -> Club:
    """With what has happened at one of its open tables: who was confirmed, who is new, and the result."""
    night = club.night_at(table.id)
    if night is None or not night.is_open:
        return club
    for regular in table.regulars:
        if regular.has_passed and _id_of(member := club.member(regular.member)) == regular.listed_as:
            club = places.passed(club, member.number, regular.id, regular.confirmed_by)
    leaving = {one.old_id for one in table.returns if one.confirmed}
    for account in table.members:
        if club.held_by(account.id):
            club = _renamed(club, account.id, account.name)
        elif (
            has_played(account) and is_known(table, account.id) and not (account.bot or account.id in leaving)
        ):
            club = _enrolled(club, table, account.id, account.name)[0]
    if not table.night_is_over:
        return club
    results = []
    for one in night_results(table):
        club, member = _enrolled(club, table, one.id, one.name)
        results.append(Result(member.number, one.net, one.place, one.field))
        if _has_earned_membership(club, table, member, one.id):
            club = members.without_request(members.changed(club, member, role="member"), one.id)
    day = day_of(club, table)
    return nights.changed(
        club, night, title=title_of(table), day=day, results=tuple(results), worth=table.worth
    )


def _has_earned_membership(club: Club, table: Table, member: Member, player: str) -> bool:
    is_asking = any(request.player == player and request.member for request in club.requests)
    is_barred = member.kept_out or table.is_removed(player)
    return (
        member.role == "guest"
        and member.player is not None
        and is_known(table, player)
        and not (is_barred or is_asking)
    )


def _enrolled(club: Club, table: Table, player: str, name: str) -> tuple[Club, Member]:
    """Someone who says that they are a member bears that name until the question is answered."""
    if member := club.held_by(player) or club.once_held_by(player):
        return club, member
    if member := next((one for one in club.members if player in one.former), None):
        return club, member
    namesake = members.named(club, name)
    if namesake and any(one.id == player for one in table.returns):
        request = Request(player, namesake.name, namesake.number)
        club = replace(club, requests=(*members.without_request(club, player).requests, request))
    else:
        name = members.free_name(club, name)
    club = members.added(club, name, players=_holders(table, player))
    return club, club.members[-1]


def _renamed(club: Club, player: str, name: str) -> Club:
    member = club.held_by(player)
    if member is None or members.named(club, name):
        return club
    return members.changed(members.without_request(club, player), member, name=name)


def _holders(table: Table, player: str) -> tuple[str, ...]:
    return (*next((one.earlier for one in table.passed if one.id == player), ()), player)


def _id_of(member: Member) -> str:
    """At a table. A row with no player has one too, so that somebody can ask to be it."""
    return member.player or f"member {member.number}"


def membership(club: Club, table: Table) -> Membership:
    """The table adds its own night to these standings, so their nets are of nights with the same chips."""
    earlier = [night for night in nights_of(club, ALL_TIME) if night.counts and night.table != table.id]
    alike = {night.number for night in earlier if night.worth == table.worth}
    by_person = results_by_person(club, earlier)
    regulars = []
    # Of rows that were merged, one that has a player bears the results.
    for member in sorted(club.members, key=lambda one: (one.player is None, one.merged_into is not None)):
        own = by_person.pop(club.person(member.number).number, None)
        if own is not None or member.player:
            regulars.append(_regular(member, own or {}, alike))
    passed = tuple(Passed(one.players[-1], one.players[:-1]) for one in club.members if one.players[1:])
    return Membership(ClubName(club.id, club.name), tuple(regulars), passed)


def _regular(member: Member, own: dict[int, list[Result]], alike: set[int]) -> Regular:
    net = sum(result.net for night in alike & own.keys() for result in own[night])
    taken = places_taken([result.place for results in own.values() for result in results])
    return Regular(_id_of(member), member.name, net, taken, member.role, member.number, _id_of(member))
