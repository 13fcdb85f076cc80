"""Where a club's members stand after a season's nights."""

from collections import defaultdict
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from feltwork.chips import Amount
from feltwork.clubs.club import Club, Member, Night, Result, Season
from feltwork.clubs.units import net_in, nets_text, units_of
from feltwork.protocol.clubs import ClubStanding
from feltwork.table.club_state import places_taken, places_text


class Row(Struct, frozen=True, gc=False):
    member: Member
    results: dict[int, list[Result]]  # by the night's number
    nets: tuple[Amount, ...]  # one for each of the season's units
    points: int


class Standings:
    """`rows` has the leader first, and `lines` the same in words. Net settles a tie on points."""

    def __init__(self, club: Club, season: Season) -> None:
        self.club, self.season, self.by_points = club, season, season.scoring == "points"
        self.nights = [night for night in nights_of(club, season) if night.counts]
        self.units = units_of(self.nights)
        rows = [self._row(*one) for one in results_by_person(club, self.nights).items()]
        self.rows = sorted(rows, key=self._merit, reverse=True)
        merits = [self._merit(row) for row in self.rows]  # equals share a rank
        self.lines = [self._line(row, merits.index(self._merit(row)) + 1) for row in self.rows]

    def _row(self, number: int, own: dict[int, list[Result]]) -> Row:
        nights = [(self.club.night(at), results) for at, results in own.items()]
        nets = tuple(sum((net_in(unit, *night) for night in nights), Amount(0)) for unit in self.units)
        return Row(self.club.member(number), own, nets, sum(points(one) for at in own for one in own[at]))

    def _merit(self, row: Row) -> tuple[bool, int, tuple[Amount, ...]]:
        return bool(row.results), row.points if self.by_points else 0, row.nets

    def _line(self, row: Row, rank: int) -> ClubStanding:
        """Two rows have one name while a newcomer waits to be confirmed as its bearer."""
        is_asking = any(one.player == row.member.player and one.member for one in self.club.requests)
        name = f"{row.member.name} (unconfirmed)" if is_asking else row.member.name
        places = [one.place for results in row.results.values() for one in results]
        worth, told = nets_text(row.nets, self.units), places_text(places_taken(places))
        return ClubStanding(rank, name, len(places), places.count(1), row.nets[0], row.points, worth, told)


def points(result: Result) -> int:
    """One for playing, and one for each place below."""
    return 1 + result.field - result.place


def nights_of(club: Club, season: Season) -> list[Night]:
    """Those that were played, whether they count or not, the earliest first."""
    within = (one for one in club.nights if one.day and season.first <= one.day <= season.last)
    return sorted((one for one in within if one.results), key=lambda one: one.day or date.min)


def results_by_person(club: Club, nights: list[Night]) -> dict[int, dict[int, list[Result]]]:
    """Of everyone who belongs or has a result: by the member's number, and then by the night's."""
    results: dict[int, dict[int, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for night in nights:
        for result in results_of(club, night):
            results[result.member][night.number].append(result)
    people = {*results, *(club.person(one.number).number for one in club.members if one.role != "guest")}
    return {number: dict(results[number]) for number in sorted(people)}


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
