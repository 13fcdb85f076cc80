"""A club's list of nights, and results that were played elsewhere."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from feltwork.chips import Chips
from feltwork.clubs import members
from feltwork.clubs.club import Club, Member, Night, Result
from feltwork.clubs.seasons import day_text
from feltwork.errors import InputError, LimitError
from feltwork.table.worth import Worth

MOST_NIGHTS = 2000
MOST_PLAYERS = 200  # of one night from elsewhere
_MOST_ROWS = 30_000  # of results and sittings together, past which no more are taken from elsewhere


class Entry(Struct, frozen=True, gc=False):
    """One person's result, as it was typed or read."""

    name: str
    net: Chips
    place: int | None = None  # None: it goes by what was won
    known_as: str = ""  # their id at the other site


def added(club: Club, title: str, **details: object) -> Club:
    """The new night is the last."""
    if len(club.nights) >= MOST_NIGHTS:
        raise LimitError(f"A club has room for {MOST_NIGHTS:,} nights. Start another club.")
    return replace(club, nights=(*club.nights, replace(Night(len(club.nights) + 1, title), **details)))


def changed(club: Club, night: Night, **changes: object) -> Club:
    nights = (replace(one, **changes) if one.number == night.number else one for one in club.nights)
    return replace(club, nights=tuple(nights))


def opened_since(club: Club, table_id: str) -> str | None:
    """A table of the club's that is open, and was made after this one."""
    night = club.night_at(table_id)
    later = club.nights[night.number :] if night else ()
    return next((one.table for one in reversed(later) if one.is_open and one.counts), None)


def counted_again(club: Club, night: Night) -> Club:
    _require_new(club, night)
    return changed(club, night, counts=True)


def from_elsewhere(
    club: Club,
    title: str,
    day: date,
    entries: Sequence[Entry],
    sittings: tuple[str, ...] = (),
    worth: Worth | None = None,
) -> Club:
    if not 1 <= len(entries) <= MOST_PLAYERS:
        raise InputError(f"That has {len(entries):,} players. Give the results of 1 to {MOST_PLAYERS}.")
    if sum(len(one.results) + len(one.sittings) for one in club.nights) >= _MOST_ROWS:
        raise LimitError(f"A club has room for {_MOST_ROWS:,} rows of results. Start another club.")
    results: list[Result] = []
    ids = {one for member in club.members for one in member.known_as}
    # Those who are known by their id come first, or a newcomer with their old nickname would get their row.
    for entry in sorted(entries, key=lambda one: one.known_as not in ids):
        club, member = _with_member(club, entry, [one.member for one in results])
        place = entry.place or 1 + sum(other.net > entry.net for other in entries)
        results.append(Result(member.number, entry.net, place, max(len(entries), place)))
    field = max(one.field for one in results)
    placed = tuple(replace(one, field=field) for one in results)
    club = added(club, title, day=day, results=placed, sittings=sittings, worth=worth)
    _require_new(club, club.nights[-1])
    return club


def _with_member(club: Club, entry: Entry, taken: list[int]) -> tuple[Club, Member]:
    """Another site's id outlasts a change of nickname, and tells two of one nickname apart."""
    known = next((one for one in club.members if entry.known_as in one.known_as), None)
    member = next(
        (one for one in (known, members.named(club, entry.name)) if one and one.number not in taken), None
    )
    if member is None:
        members.require_room(club)
        club = members.added(club, members.free_name(club, entry.name))
        member = club.members[-1]
    if entry.known_as and known is None:
        club = members.changed(club, member, known_as=(*member.known_as, entry.known_as))
    return club, member


def _require_new(club: Club, night: Night) -> None:
    """A ledger that was saved in mid-game shares its first sittings with the whole one."""
    sittings = set(night.sittings)
    for other in club.nights:
        if other.number == night.number or not other.counts or other.day is None or night.table:
            continue
        if sittings.intersection(other.sittings) or _is_repeat(night, other):
            both_typed = _is_typed(night) and _is_typed(other)
            second = " If it is a second game, give it another title." if both_typed else ""
            raise InputError(
                f"The club has that game already, as the night of {day_text(other.day)}. "
                f"To replace it, open that night and press Do not count it.{second}",
                "counted_already",
            )


def _is_repeat(night: Night, other: Night) -> bool:
    """Two small tournaments of one evening may well end alike. Their titles or sittings tell them apart."""
    if other.day != night.day or set(night.results) != set(other.results):
        return False
    if _is_typed(night) and _is_typed(other):
        return night.title == other.title
    return not (night.sittings and other.sittings)


def _is_typed(night: Night) -> bool:
    return not (night.table or night.sittings)
