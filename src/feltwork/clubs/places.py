"""Which player holds each member's place, and on whose word.

Any member can open a second browser and confirm it. So one member's word gives the seat and the standings,
and the holder is *unproven*: they get no history, do not run the club, and prove nobody else.
"""

from feltwork.clubs import members
from feltwork.clubs.club import Club, Member
from feltwork.table.user_text import name_key

_MOST_PROVEN = 20  # holders who are remembered beside the first
_MOST_UNPROVEN = 5
_PEERS_NEEDED = 2


def passed(club: Club, number: int, player: str, witness: str) -> Club:
    """Gives a player the member's place, or adds a witness if they have it."""
    member, own = club.member(number), club.held_by(player)
    club = members.without_request(club, player)
    if player in member.players[:-1]:
        return taken_back(club, player)
    if own == member:
        return _witnessed(club, member, witness)
    if own and own.role != "guest":
        # They keep the place that they have, or the other's holders could take it back from them.
        is_namesake = member.role == "guest" and name_key(member.name) == name_key(own.name)
        return _joined(club, member, own) if is_namesake or member.player is None else club
    if own and own.unproven:
        club = given_back(club, own)
    elif own:
        club = _joined(club, own, member)
    unproven = (*member.players[len(member.proven) :], player)[-_MOST_UNPROVEN:]
    club = members.changed(
        club,
        member,
        players=(*member.proven, *unproven),
        unproven=len(unproven),
        witnesses=(),
        peers=member.peers if member.unproven else _peers(club, member),
    )
    return _witnessed(club, club.member(number), witness)


def may_prove(club: Club, member: Member, player: str) -> bool:
    """Whether a player's word would add to what has been said for an unproven holder."""
    if club.runs(player) or player in member.proven:
        return True
    return _is_peer(club, member, player) and player not in member.witnesses


def taken_back(club: Club, player: str) -> Club:
    """A player who held a place needs nobody's word. Those who came after lose their claim."""
    if (member := club.once_held_by(player)) is None or club.held_by(player):
        return club
    return _cut(members.without_request(club, player), member, member.players.index(player) + 1)


def given_back(club: Club, member: Member) -> Club:
    """The holder before has it again."""
    club = _cut(club, member, len(member.players) - 1)
    return club if member.players[1:] else members.changed(club, member, role="guest")


def left(club: Club, player: str) -> Club:
    """A device that was confirmed leaves alone, since it may not be the member's."""
    if (member := club.held_by(player)) is None:
        return club
    if member.players[1:] or member.unproven:
        return given_back(club, member)
    return members.changed(members.removed(club, member.number), member, kept_out=member.kept_out)


def _cut(club: Club, member: Member, holders: int) -> Club:
    unproven = max(0, holders - len(member.proven))
    return members.changed(club, member, players=member.players[:holders], unproven=unproven, witnesses=())


def _witnessed(club: Club, member: Member, witness: str) -> Club:
    """Proof ends the claim of the unproven who came before."""
    if not member.unproven:
        return club
    witnesses = tuple(dict.fromkeys((*member.witnesses, witness)))
    if not _is_proof(club, member, witness):
        return members.changed(club, member, witnesses=witnesses)
    players = (*member.proven[:1], *member.proven[1:][-_MOST_PROVEN:], member.player)
    return members.changed(club, member, players=players, unproven=0, witnesses=witnesses, peers=())


def _is_proof(club: Club, member: Member, witness: str) -> bool:
    peers = {one for one in (*member.witnesses, witness) if _is_peer(club, member, one)}
    return club.runs(witness) or witness in member.proven or len(peers) >= _PEERS_NEEDED


def _is_peer(club: Club, member: Member, player: str) -> bool:
    other = club.held_by(player)
    return other is not None and other.number in member.peers and club.trusts(player) and not other.unproven


def _peers(club: Club, member: Member) -> tuple[int, ...]:
    """Only they can prove it, since a member can make any number of new members by playing with them."""
    nights = ({one.member for one in night.results} for night in club.nights if night.table)
    return tuple(
        sorted({one for night in nights if member.number in night for one in night} - {member.number})
    )


def _joined(club: Club, member: Member, into: Member) -> Club:
    if club.person(member.number) != club.person(into.number):
        club = members.merged(club, member.number, into.number)
    return members.changed(club, member, players=(), unproven=0)
