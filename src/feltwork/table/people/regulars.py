"""What a table knows of its club: who belongs, and their standings before tonight."""

from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from feltwork.chips import to_amount
from feltwork.protocol.clubs import ClubName
from feltwork.protocol.night import StandingsLine
from feltwork.table.club_state import Regular, places_taken, places_text
from feltwork.table.night_state import Passed
from feltwork.table.people.returning import hand_over
from feltwork.table.people.strangers import has_been_here
from feltwork.table.results import night_results
from feltwork.table.state import AccountClaim, Table
from feltwork.table.user_text import name_key


class Membership(Struct, frozen=True, gc=False):
    club: ClubName
    regulars: tuple[Regular, ...]
    passed: tuple[Passed, ...]


def with_membership(table: Table, membership: Membership) -> Table:
    """A member whose place has passed to another player at the club has it pass here too."""
    holders = {one.member: one.id for one in membership.regulars}
    moves = [
        AccountClaim(holders[one.member], one.name, one.id, confirmed=True)
        for one in table.regulars
        if holders.get(one.member, one.id) != one.id and not holders[one.member].startswith("member ")
    ]
    trusted = {one.id for one in membership.regulars if one.role != "guest"}
    guests = [
        one.id for one in membership.regulars if one.role == "guest" and not has_been_here(table, one.id)
    ]
    listed = {one.id for one in (*membership.regulars, *table.regulars)}
    table = replace(
        table,
        club=membership.club,
        regulars=membership.regulars,
        strangers=tuple(one for one in dict.fromkeys((*table.strangers, *guests)) if one not in trusted),
        returns=(*(one for one in table.returns if one.id not in {move.id for move in moves}), *moves),
        passed=(*(one for one in table.passed if one.id not in listed), *membership.passed),
    )
    # A tournament of many tables hands over with its next step, which moves the seat at its table too.
    return table if table.tournament and table.tournament.in_use else hand_over(table)


def standings_lines(table: Table) -> tuple[StandingsLine, ...]:
    """Tonight counts once it is over. A name has one line, also while a newcomer waits to be confirmed."""
    if table.night == 1 or (
        table.is_roster and not table.night_is_over
    ):  # a large field's would slow each hand
        return ()
    names = {one.id: one.name for one in table.regulars}
    tonight = [
        Regular(one.id, names.get(one.id, one.name), one.net, places_taken([one.place]))
        for one in night_results(table)
    ]
    rows: dict[str, Regular] = {}
    for row in (one for one in (*table.regulars, *tonight) if one.places):
        so_far = rows.get(name_key(row.name), Regular(row.id, row.name))
        places = tuple(map(sum, zip_longest(so_far.places, row.places, fillvalue=0)))
        rows[name_key(row.name)] = Regular(row.id, row.name, so_far.net + row.net, places)
    return tuple(map(_line, sorted(rows.values(), key=lambda one: -one.net)))


def _line(regular: Regular) -> StandingsLine:
    places = places_text(regular.places)
    return StandingsLine(regular.name, sum(regular.places), to_amount(regular.net), regular.places[0], places)
