"""Asking to join a club, or to be taken for one of its members, and the answers."""

from msgspec.structs import replace

from feltwork.clubs import members
from feltwork.clubs.club import Club, Request
from feltwork.errors import InputError, LimitError, NotFoundError

_MOST_WAITING = 30


def asked(club: Club, player: str, name: str) -> Club:
    """To give a member's name is to say that one is them."""
    if club.trusts(player):
        raise InputError("You are a member already. Ask those who run the club to merge the two rows.")
    club, namesake = members.without_request(club, player), members.named(club, name)
    if len(club.requests) >= _MOST_WAITING:
        raise LimitError("Too many are waiting for an answer. Ask those who run the club to answer them.")
    if namesake is None or namesake.player == player:
        return replace(club, requests=(*club.requests, Request(player, name)))
    person = namesake if namesake.player else club.person(namesake.number)
    return replace(club, requests=(*club.requests, Request(player, person.name, person.number)))


def may_answer(club: Club, player: str, request: Request) -> bool:
    """Any member can tell who another is. Only those who run the club let someone new in."""
    if player == request.player:
        return False
    return club.runs(player) if request.member is None else club.trusts(player)


def granted(club: Club, player: str, code: str) -> Club:
    request = _to_answer(club, player, code)
    if request.member is not None:
        member = club.member(request.member)
        if member.player is None and club.runs(player):
            club = members.changed(club, member, role="member")
        return members.passed(club, club.member(request.member), request.player)
    club = members.without_request(club, request.player)
    if guest := club.held_by(request.player):
        return members.changed(club, guest, role="member") if guest.role == "guest" else club
    members.require_room(club)
    return members.added(club, members.free_name(club, request.name), "member", (request.player,))


def refused(club: Club, player: str, code: str) -> Club:
    """One who has played under a member's name keeps those results, under a name of their own."""
    request = _to_answer(club, player, code)
    club, guest = members.without_request(club, request.player), club.held_by(request.player)
    if guest and members.named(club, guest.name) != guest:
        return members.changed(club, guest, name=members.free_name(club, guest.name))
    return club


def _to_answer(club: Club, player: str, code: str) -> Request:
    club.require_trusted(player)
    request = next((one for one in club.requests if one.code == code), None)
    if request is None:
        raise NotFoundError("That request has been answered or withdrawn. Look at the club's page again.")
    if not may_answer(club, player, request):
        raise InputError("That request is not yours to answer. Ask those who run the club.", "forbidden")
    return request
