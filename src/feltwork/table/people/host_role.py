"""Who is the host. A table must never be stuck because its host has gone."""

from msgspec.structs import replace

from feltwork.errors import InputError
from feltwork.table.people.approval import application_of
from feltwork.table.people.strangers import is_known
from feltwork.table.people.waiting import has_seat_for
from feltwork.table.state import Actor, Table, require_own_name, with_line

_SHORT_CLOCK = 120  # seconds; a longer clock is too slow to remove an absent host


def pass_host_role(table: Table) -> Table:
    """Make another person host, preferably one who is playing. Failing that, the next to sit will be."""
    # In a tournament, someone who was removed keeps their seat.
    others = [one for _, one in table.seated if not (one.bot or one.removed) and one.id != table.host]
    if not others:
        return table if table.host else replace(table, paused=False)  # nobody would be left to resume it
    heir = min(others, key=lambda one: (one.sitting_out, not is_known(table, one.id), not one.stack))
    return with_line(replace(table, host=heir.id), f"{heir.name} is the host now.")


def may_need_to_claim(table: Table, player: str | None) -> bool:
    """Whether this person could be left unable to play, if the host has gone."""
    if _outranks_host(table, player):
        return True
    if player in (None, table.host) or _is_claimed_before(table, player):
        return False
    if table.seat_of(player) is None:
        needs_approval = application_of(table, player) is not None and is_known(table, player)
        return needs_approval or not has_seat_for(table, player)
    # A host who is dealt in, and has gone, soon loses the role to the clock.
    if table.paused or table.clock is None or table.clock > _SHORT_CLOCK:
        return True
    both = (table.member(player), table.member(table.host))
    return table.seat_of(table.host) is None or not all(one and table.is_ready(one) for one in both)


def claim(table: Table, actor: Actor, argument: str) -> Table:
    """Ask to be host. A minute later the timer repeats the command, which grants the request."""
    is_granted = table.claimant == actor.id if actor.timer else _outranks_host(table, actor.id)
    if is_granted:
        return _made_host(table, actor)
    if actor.timer or table.host == actor.id or _is_claimed_before(table, actor.id):
        raise InputError("You are the host, or someone has asked already. There is nothing to take over.")
    seat = table.seat_of(actor.id)
    if seat is None:
        require_own_name(table, actor)
    name, who = (actor.name, "a player") if seat is None else (dict(table.seated)[seat].name, "the host")
    notice = f"{name} will be the host in a minute, unless {who} makes a move or says something."
    return with_line(replace(table, claimant=actor.id, claimant_name=name), notice)


def review_claim(before: Table, after: Table, actor: Actor) -> Table:
    """After any command: a claim lapses if its maker has left, or the table turns out not to need it."""
    if _is_back(before, after, actor.id) and _runs_the_club_over_host(after, actor.id):
        return _made_host(after, actor)
    if after.claimant is None:
        return after
    lapsed = replace(after, claimant=None, claimant_name="")
    watching = after.seat_of(after.claimant) is None
    if after.host != before.host or (watching and before.seat_of(after.claimant) is not None):
        return lapsed
    if actor.timer:
        return after
    if actor.id == after.host:
        return with_line(lapsed, "The host is here, and stays the host.")
    if watching and after.seat_of(actor.id) is not None:
        return with_line(lapsed, "A player is here, so the host stays the same.")
    return after


def _made_host(table: Table, actor: Actor) -> Table:
    table = replace(table, host=actor.id, claimant=None, claimant_name="")
    return with_line(table, f"{actor.name} is the host now.")


def _is_back(before: Table, after: Table, player: str) -> bool:
    if not after.club or (was := before.member(player)) is None or (now := after.member(player)) is None:
        return False
    was_away = was.sitting_out or before.seat_of(player) is None
    return was_away and not now.sitting_out and after.seat_of(player) is not None


def _runs_the_club_over_host(table: Table, player: str | None) -> bool:
    return bool(table.regulars) and table.role_of(player) == "runner" != table.role_of(table.host)


def _outranks_host(table: Table, player: str | None) -> bool:
    """A stranger could keep the role by talking, so someone who is known takes it from them at once."""
    if _runs_the_club_over_host(table, player):
        return True
    return table.host is not None and not is_known(table, table.host) and is_known(table, player)


def _is_claimed_before(table: Table, player: str | None) -> bool:
    """One claim at a time, but a player's comes before a watcher's."""
    if table.claimant is None:
        return False
    return table.seat_of(table.claimant) is not None or table.seat_of(player) is None
