"""Who belongs to a club, and in which role."""

from msgspec.structs import replace

from feltwork.clubs.club import Club, Member
from feltwork.errors import InputError, LimitError
from feltwork.table.club_state import Role
from feltwork.table.user_text import name_key, numbered

MOST_MEMBERS = 500


def named(club: Club, name: str) -> Member | None:
    return next((one for one in club.members if name_key(one.name) == name_key(name)), None)


def free_name(club: Club, name: str) -> str:
    return numbered(name, [one.name for one in club.members])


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


def merged(club: Club, number: int, into: int) -> Club:
    """Only results are merged. Nobody gains the other's place or role by it."""
    member, other = club.person(number), club.person(into)
    if member == other:
        raise InputError(f"Those are both {other.name}. Choose two different rows.")
    return changed(club, member, merged_into=other.number)


def parted(club: Club, number: int) -> Club:
    return changed(club, club.member(number), merged_into=None)


def require_power_over(club: Club, runner: str, number: int) -> None:
    """A device that was confirmed by mistake must not shut the real one out, nor have a friend do it."""
    own, member = club.held_by(runner), club.member(number)
    if own == member and member.players[1:]:
        raise InputError(
            "A device that was confirmed cannot change its own place. Use your first device or its link.",
            "forbidden",
        )
    if own and member.role == "runner" and member.number < own.number:
        raise InputError(
            f"{member.name} runs the club, and has been in it longer than you. Ask them to do it.",
            "forbidden",
        )


def with_role(club: Club, number: int, role: Role) -> Club:
    member = club.member(number)
    if member.player is None:
        raise InputError(f"{member.name} has not come to the club yet. Send them its link.")
    return _still_run(changed(club, member, role=role, kept_out=role == "guest"))


def removed(club: Club, number: int) -> Club:
    """Their results stay, and any that they play later join them."""
    member = club.member(number)
    former = member.players or member.former
    return _still_run(
        changed(club, member, role="guest", players=(), unproven=0, former=former, kept_out=True)
    )


def _still_run(club: Club) -> Club:
    if not any(one.role == "runner" and one.proven for one in club.members):
        raise InputError("Somebody must run the club. Let another member run it first.")
    return club
