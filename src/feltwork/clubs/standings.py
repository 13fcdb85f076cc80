"""Where a club's members stand after a season's nights."""

from collections import defaultdict
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from feltwork.chips import Amount
from feltwork.clubs.club import Club, Member, Night, Result, Season
from feltwork.clubs.units import net_in, units_of
from feltwork.table.club_state import places_taken


class Row(Struct, frozen=True, gc=False):
    member: Member
    results: dict[int, list[Result]]  # by the night's number
    nets: tuple[Amount, ...] = ()  # one for each of the season's units

    @property
    def all_results(self) -> list[Result]:
        return [result for night in self.results.values() for result in night]

    @property
    def nights(self) -> int:
        return len(self.all_results)

    @property
    def wins(self) -> int:
        return sum(result.place == 1 for result in self.all_results)

    @property
    def places(self) -> tuple[int, ...]:
        return places_taken([result.place for result in self.all_results])

    @property
    def points(self) -> int:
        return sum(map(points, self.all_results))


def points(result: Result) -> int:
    """One for playing, and one for each place below."""
    return 1 + result.field - result.place


def nights_of(club: Club, season: Season) -> list[Night]:
    """Those that count, the earliest first."""
    played = (one for one in club.nights if one.results and one.counts)
    within = (one for one in played if one.day and season.first <= one.day <= season.last)
    return sorted(within, key=lambda one: one.day or date.min)


def results_of(club: Club, night: Night) -> list[Result]:
    """By person, the best first. Two rows of one person are summed, and placed as if they had been one."""
    results = sorted(night.results, key=lambda one: one.place)
    found: dict[object, Result] = {}
    vacated = []
    for at, one in enumerate(results):
        person = club.person(one.member).number
        if first := found.get(key := at if night.summed else person):
            found[key] = replace(first, net=first.net + one.net)
            vacated.append(one.place)
        else:
            found[key] = replace(one, member=person)
    people = list(found.values())
    if not vacated:
        return people
    if all(one.place == _place_by_net(one, results) for one in results):
        places = [_place_by_net(one, people) for one in people]
    else:
        places = [one.place - sum(place < one.place for place in vacated) for one in people]
    field = max(results[0].field - len(vacated), *places)
    placed = (replace(one, place=place, field=field) for one, place in zip(people, places, strict=True))
    return sorted(placed, key=lambda one: one.place)


def _place_by_net(result: Result, results: list[Result]) -> int:
    return 1 + sum(other.net > result.net for other in results)


def standings(club: Club, season: Season) -> list[Row]:
    """Everyone who belongs or has a result, the leader first. Net settles a tie on points."""
    results: dict[int, dict[int, list[Result]]] = defaultdict(lambda: defaultdict(list))
    units = units_of(nights := nights_of(club, season))
    for night in nights:
        for result in results_of(club, night):
            results[result.member][night.number].append(result)
    people = {*results, *(club.person(one.number).number for one in club.members if one.role != "guest")}
    rows = []
    for number in sorted(people):
        own = dict(results[number])
        nets = (sum((net_in(unit, club.night(at), own[at]) for at in own), Amount(0)) for unit in units)
        rows.append(Row(club.member(number), own, tuple(nets)))
    return sorted(rows, key=lambda row: _merit(row, season), reverse=True)


def ranks(rows: list[Row], season: Season) -> list[int]:
    """Equals share a rank."""
    merits = [_merit(row, season) for row in rows]
    return [merits.index(merit) + 1 for merit in merits]


def _merit(row: Row, season: Season) -> tuple[bool, int, tuple[Amount, ...]]:
    return row.nights > 0, row.points if season.scoring == "points" else 0, row.nets


def shown_name(club: Club, member: Member) -> str:
    """Two rows have one name while a newcomer waits to be confirmed as its bearer."""
    is_asking = any(one.player == member.player and one.member for one in club.requests)
    return f"{member.name} (unconfirmed)" if is_asking else member.name
