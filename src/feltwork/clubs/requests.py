"""Asking to join a club, or to be taken for one of its members, and the answers."""

from collections.abc import Callable

from msgspec.structs import replace

from feltwork.clubs import members, places
from feltwork.clubs.club import Club, Request
from feltwork.errors import InputError, LimitError, NotFoundError

_MOST_WAITING = 30


def asked(club: Club, player: str, name: str) -> Club:
    """To give a member's name is to say that one is them."""
    if club.trusts(player):
        raise InputError("You are a member already. Ask those who run the club to merge the two rows.")
    if member := club.once_held_by(player):
        raise InputError(f"This device has been {member.name}'s. Take that place back, on the club's page.")
    club, namesake = members.without_request(club, player), members.named(club, name)
    if len(club.requests) >= _MOST_WAITING:
        raise LimitError("Too many are waiting for an answer. Ask those who run the club to answer them.")
    if namesake is None or namesake.player == player:
        return replace(club, requests=(*club.requests, Request(player, name)))
    person = namesake if namesake.player else club.person(namesake.number)
    return replace(club, requests=(*club.requests, Request(player, person.name, person.number)))


def unproven(club: Club) -> list[Request]:
    """Those that one member has granted, and that wait for a second word."""
    return [Request(one.players[-1], one.name, one.number) for one in club.members if one.unproven]


def may_answer(club: Club, player: str, request: Request) -> bool:
    """Any member can tell who another is. Only those who run the club let someone new in."""
    if player == request.player:
        return False
    if request.member is None:
        return club.runs(player)
    if request in club.requests:
        return club.trusts(player)
    return places.may_prove(club, club.member(request.member), player)


def may_refuse(club: Club, player: str, request: Request) -> bool:
    """One member does not undo another's word."""
    return may_answer(club, player, request) and (request in club.requests or club.runs(player))


def granted(club: Club, player: str, code: str) -> Club:
    request = _to_answer(club, player, code, may_answer)
    if request.member is not None:
        was = club.member(request.member)
        club = places.passed(club, request.member, request.player, player)
        is_let_in = not was.proven and club.runs(player) and club.member(was.number).player == request.player
        return members.with_role(club, was.number, "member") if is_let_in and was.role == "guest" else club
    club = members.without_request(club, request.player)
    if guest := club.held_by(request.player):
        return members.with_role(club, guest.number, "member") if guest.role == "guest" else club
    members.require_room(club)
    return members.added(club, members.free_name(club, request.name), "member", (request.player,))


def refused(club: Club, player: str, code: str) -> Club:
    request = _to_answer(club, player, code, may_refuse)
    if request.member and request not in club.requests:
        return places.given_back(club, club.member(request.member))
    return withdrawn(club, request.player)


def withdrawn(club: Club, player: str) -> Club:
    """One who has played under a member's name keeps those results, under a name of their own."""
    club, guest = members.without_request(club, player), club.held_by(player)
    if guest and members.named(club, guest.name) != guest:
        return members.changed(club, guest, name=members.free_name(club, guest.name))
    return club


def _to_answer(club: Club, player: str, code: str, may: Callable[[Club, str, Request], bool]) -> Request:
    if not club.once_held_by(player):
        club.require_trusted(player)
    request = next((one for one in (*club.requests, *unproven(club)) if one.code == code), None)
    if request is None:
        raise NotFoundError("That request has been answered or withdrawn. Look at the club's page again.")
    if not may(club, player, request):
        raise InputError("That request is not yours to answer. Ask those who run the club.", "forbidden")
    return request
