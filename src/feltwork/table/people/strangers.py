"""Who is known at a table. Tokens are free, so a seat or the host's role proves nothing: company does."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltwork.table.policies import policy_of
from feltwork.table.results import has_played
from feltwork.table.state import Actor, Member, Table, with_seat

# The host's commands that take something from others, and those that only keep a cash game going.
_TAKING = ("remove", "admit", "stack", "close", "finish", "approve", "approval")
_HARMLESS = ("pause", "resume", "clock", "timebank", "auto", "seats", "bot", "lower")


def has_been_here(table: Table, player: str | None) -> bool:
    """Whether someone hosts, is in the ledger or is in the standings."""
    return player is not None and (
        player == table.host or table.member(player) is not None or table.regular(player) is not None
    )


def is_known(table: Table, player: str | None) -> bool:
    return player not in table.strangers and has_been_here(table, player)


def is_in_hosts_power(table: Table, verb: str) -> bool:
    """Anyone with the link can come to host a deserted table, so a stranger only looks after it."""
    if is_known(table, table.host):
        return True
    if _known_have_played(table):
        return verb in _HARMLESS and policy_of(table).strangers_may_look_after
    return verb not in _TAKING


def _known_have_played(table: Table) -> bool:
    return any(has_played(one) and is_known(table, one.id) and not one.bot for one in table.members)


def _is_abandoned(table: Table) -> bool:
    """Its maker went before anyone whom they knew had played, so it belongs to those who do."""
    return not (is_known(table, table.host) or table.regulars or _known_have_played(table))


def note_command(before: Table, after: Table, actor: Actor) -> Table:
    """A newcomer is a stranger until someone who is known takes part in a round with them."""
    if not has_been_here(before, actor.id):
        if not has_been_here(after, actor.id):
            return after
        others = [one for one in after.strangers if one != actor.id and has_been_here(after, one)]
        return replace(after, strangers=(*others, actor.id))
    is_playing = after.strangers and (before.running or after.running) and not actor.timer
    if is_playing and (is_known(after, actor.id) or _is_abandoned(after)):
        met = {holder.id for holder in after.dealt if holder}
        return replace(after, strangers=tuple(one for one in after.strangers if one not in met))
    return after


def note_company(roster: Table, players: Sequence[Member]) -> Table:
    """The same, for those who have had a hand together at one of a tournament's many tables."""
    vouched = any(
        is_known(roster, one.id) and not (one.bot or one.sitting_out or one.timeouts) for one in players
    )
    if not (roster.strangers and (vouched or _is_abandoned(roster))):
        return roster
    met = {one.id for one in players}
    return replace(roster, strangers=tuple(one for one in roster.strangers if one not in met))


def note_move(table: Table, actor: Actor) -> Table:
    """A visitor is seated unasked, and may be dealt in. They play once they make a move of their own."""
    for seat, member in enumerate(table.seats):
        if member and member.looking_in and member.id == actor.id and actor.timer in (None, "bot"):
            return with_seat(table, seat, replace(member, looking_in=False))
    return table
