"""Who belongs to a club, and which player holds each member's place."""

from itertools import chain, count

from msgspec.structs import replace

from feltwork.clubs.club import Club, Member
from feltwork.errors import InputError, LimitError
from feltwork.table.club_state import Role
from feltwork.table.user_text import MAX_NAME, name_key

MOST_MEMBERS = 500
_RECENT_HOLDERS = 20  # remembered beside the first


def named(club: Club, name: str) -> Member | None:
    return next((one for one in club.members if name_key(one.name) == name_key(name)), None)


def free_name(club: Club, name: str) -> str:
    """With a number after it, if it is taken."""
    names = chain([name], (f"{name[: MAX_NAME - 4]} {number}" for number in count(2)))
    return next(one for one in names if not named(club, one))


def added(club: Club, name: str, role: Role = "guest", players: tuple[str, ...] = ()) -> Club:
    """The newcomer is the last of its members."""
    return replace(club, members=(*club.members, Member(len(club.members) + 1, name, role, players)))


def require_room(club: Club) -> None:
    if len(club.members) >= MOST_MEMBERS:
        raise LimitError(f"A club has room for {MOST_MEMBERS} names. Start another club.")


def changed(club: Club, member: Member, **changes: object) -> Club:
    members = (replace(one, **changes) if one.number == member.number else one for one in club.members)
    return replace(club, members=tuple(members))


def without_request(club: Club, player: str) -> Club:
    return replace(club, requests=tuple(one for one in club.requests if one.player != player))


def passed(club: Club, member: Member, player: str) -> Club:
    """Gives a player the member's place. If they held it before, those who came after lose their claim."""
    club, own = without_request(club, player), club.held_by(player)
    if own == member:
        return club
    if own and own.role != "guest":
        # They keep the place that they have, or the other's holders could take it back from them.
        return _joined(club, member, own)
    if own:
        club = _joined(club, own, member)
    earlier = member.players[: member.players.index(player)] if player in member.players else member.players
    return changed(club, member, players=(*earlier[:1], *earlier[1:][-_RECENT_HOLDERS:], player))


def _joined(club: Club, member: Member, into: Member) -> Club:
    if club.person(member.number) != club.person(into.number):
        club = merged(club, member.number, into.number)
    return changed(club, member, players=(), role="guest")


def taken_back(club: Club, player: str) -> Club:
    """A player who held a place needs nobody's word."""
    member = club.once_held_by(player)
    return passed(club, member, player) if member else club


def merged(club: Club, number: int, into: int) -> Club:
    """Only results are merged. Nobody gains the other's place or role by it."""
    member, other = club.person(number), club.person(into)
    if member == other:
        raise InputError(f"Those are both {other.name}. Choose two different rows.")
    return changed(club, member, merged_into=other.number)


def parted(club: Club, number: int) -> Club:
    return changed(club, club.member(number), merged_into=None)


def with_role(club: Club, number: int, role: Role) -> Club:
    member = club.member(number)
    if member.player is None:
        raise InputError(f"{member.name} has not come to the club yet. Send them its link.")
    return _still_run(changed(club, member, role=role))


def removed(club: Club, number: int) -> Club:
    """Their results stay."""
    return _still_run(changed(club, club.member(number), role="guest", players=()))


def _still_run(club: Club) -> Club:
    if not club.runners:
        raise InputError("Somebody must run the club. Let another member run it first.")
    return club
