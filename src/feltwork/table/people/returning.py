"""After a change of address a regular comes back as a stranger, and someone who is known vouches for them.

The account at this table passes to the new player, and a club follows suit. Cards never pass.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from feltwork.errors import InputError, quoted
from feltwork.protocol import Option
from feltwork.table.club_state import Regular
from feltwork.table.people import passing
from feltwork.table.people.strangers import is_known
from feltwork.table.people.waiting import place_of
from feltwork.table.state import AccountClaim, Actor, Member, Table, require_welcome, with_line
from feltwork.table.user_text import name_key, numbered

_MOST_ASKING = 10


def reclaim(table: Table, actor: Actor, argument: str, connected: Sequence[Actor]) -> Table:
    if holder := passing.holder_for(table, actor.id):
        return _take_back(table, actor, holder)
    require_welcome(table, actor)
    name = argument or actor.name
    if not (namesakes := _namesakes(table, actor.id, name, connected)):
        raise InputError(
            f"There is no {quoted(name)} whom you could be: they must have played here and be away, "
            "and you must have no chips or standings beside theirs. Check the name."
        )
    if reason := _why_not_now(table, actor.id, namesakes[0]):
        raise InputError(reason)
    return _asking(table, actor.id, namesakes[0])


def ask_about_name(table: Table, actor: Actor, connected: Sequence[Actor]) -> Table:
    """To sit under a regular's name is to say that one is them."""
    if (member := table.member(actor.id)) is None:
        return table
    if namesakes := _namesakes(table, actor.id, member.name, connected):
        is_free = not _why_not_now(table, actor.id, namesakes[0])
        return _asking(table, actor.id, namesakes[0]) if is_free else table
    bearers = [one.id for one in table.regulars if name_key(one.name) == name_key(member.name)]
    if bearers and actor.id not in bearers:
        raise InputError(f"A regular here is called {member.name}. Choose another name.", "name_taken")
    return table


def require_no_other_account(table: Table, actor: Actor, connected: Sequence[Actor]) -> None:
    """Refuses a seat to someone who may have chips here already, in words that tell of the way back."""
    if holder := passing.holder_for(table, actor.id):
        raise InputError(
            f"You have played here as {holder.name}, and that account has passed to another device. "
            f"Choose '{_take_back_control(holder).text}', or say: reclaim"
        )
    namesakes = [] if place_of(table, actor.id) else _namesakes(table, actor.id, actor.name, connected)
    if namesakes and isinstance(namesakes[0], Member) and not table.is_removed(actor.id):
        raise InputError(
            f"Someone at this table is called {actor.name}. Choose another name. Or, if that was you, "
            f"go back and choose 'I played here as {namesakes[0].name}'.",
            "name_taken",
        )


def confirm(table: Table, actor: Actor, argument: str, connected: Sequence[Actor]) -> Table:
    asked, who = _to_answer(table, actor, argument)
    if not _passing_to(table, asked, connected):
        raise InputError(
            f"That can no longer be, since one of the two is playing here. Say: deny {asked.name}"
        )
    confirmed = replace(asked, confirmed=True, confirmed_by=actor.id)
    returns = tuple(confirmed if one is asked else one for one in table.returns)
    return with_line(replace(table, returns=returns), f"{who} confirms that {asked.name} is back.")


def deny(table: Table, actor: Actor, argument: str, connected: Sequence[Actor]) -> Table:
    asked, who = _to_answer(table, actor, argument)
    table = with_line(_without(table, asked), f"{who} does not take the newcomer for {asked.name}.")
    newcomer = table.member(asked.id)
    if newcomer is None or name_key(newcomer.name) != name_key(asked.name):
        return table
    # A name in the standings is one person.
    name = numbered(newcomer.name, [one.name for one in _people(table)])
    return with_line(passing.changed(table, asked.id, name=name), f"The newcomer is called {name} here.")


def hand_over(table: Table) -> Table:
    """Carry out what is confirmed. A seat that holds cards waits for the end of its round."""
    for asked in [one for one in table.returns if one.confirmed]:
        holder, by_the_club = passing.holder_for(table, asked.id), _is_by_the_club(table, asked)
        if by_the_club:
            old_ids = [] if _both_have_accounts(table, asked.id, asked.old_id) else [asked.old_id]
        else:
            old_ids = [holder.id] if holder else _passing_to(table, asked, ())
        if not any(map(table.is_in_a_hand, old_ids)):
            table, earlier = _without(table, asked), table.passed
            for old_id in old_ids:
                table = passing.passed(table, old_id, asked.id, asked.confirmed_by)
            # The club has said who may take the place back.
            table = replace(table, passed=earlier) if by_the_club else table
    return table


def _is_by_the_club(table: Table, asked: AccountClaim) -> bool:
    """Whether the club has given the asker the place already, and only the account here is left to follow."""
    return table.regular(asked.id) is not None and table.regular(asked.old_id) is None


def _both_have_accounts(table: Table, one: str, other: str) -> bool:
    return table.member(one) is not None and table.member(other) is not None


def controls(table: Table, viewer: str | None, connected: Sequence[Actor]) -> tuple[Option, ...]:
    if table.private or table.closed or viewer is None:
        return ()
    is_asked_about = table.returns or passing.holder_for(table, viewer)
    if (
        table.member(viewer)
        and not is_asked_about
        and (not table.regulars or table.role_of(viewer) != "guest")
    ):
        return ()  # as for most: they have an account here, and there is no other that could be theirs
    is_asking = any(one.id == viewer for one in table.returns)
    if holder := passing.holder_for(table, viewer):
        return () if is_asking else (_take_back_control(holder),)
    if table.is_removed(viewer):
        return ()
    offered = []
    name = next((one.name for one in (table.member(viewer), *connected) if one and one.id == viewer), "")
    namesakes = _namesakes(table, viewer, name, connected)
    if namesakes and not (is_asking or _why_not_now(table, viewer, namesakes[0])):
        offered.append(Option("reclaim", f"I played here as {namesakes[0].name}", role="seat", primary=True))
    for asked in table.returns:
        if not asked.confirmed and _may_answer(table, viewer, asked):
            question = f"Give {asked.name}'s chips and standings to the newcomer? Make sure that it is them."
            if _passing_to(table, asked, connected):
                offered.append(
                    Option(f"confirm {asked.name}", f"That is {asked.name}", confirm=question, role="seat")
                )
            offered.append(Option(f"deny {asked.name}", f"That is not {asked.name}", role="seat"))
    return tuple(offered)


def _take_back_control(holder: Member | Regular) -> Option:
    return Option("reclaim", f"Take back {holder.name}'s place", role="seat", primary=True)


def _take_back(table: Table, actor: Actor, holder: Member | Regular) -> Table:
    """A token that held an account needs nobody's word, and no ban keeps it out."""
    if _both_have_accounts(table, actor.id, holder.id):
        raise InputError("Both devices have chips at this table. Take the place back on the club's page.")
    others = tuple(one for one in table.returns if one.id != actor.id)
    table = replace(
        table,
        returns=(*others, AccountClaim(actor.id, holder.name, holder.id, confirmed=True)),
        barred=tuple(ban for ban in table.barred if ban.id != actor.id),
    )
    when = ", once this round is over" if table.is_in_a_hand(holder.id) else ""
    return with_line(table, f"{holder.name} is back on an earlier device, which takes their place{when}.")


def _why_not_now(table: Table, player: str, old: Member | Regular) -> str:
    others = [one for one in table.returns if one.id != player]
    if len(others) >= _MOST_ASKING:
        return "Too many are waiting for the host's answer. Try again in a moment."
    # The answer is given by name, so a name has one request at a time.
    if any(name_key(one.name) == name_key(old.name) for one in others):
        return f"Someone else says that they are {old.name}. Ask the host to turn that down."
    return ""


def _asking(table: Table, player: str, old: Member | Regular) -> Table:
    asked = AccountClaim(player, old.name, old.id)
    if asked in table.returns:
        return table
    table = replace(table, returns=(*(one for one in table.returns if one.id != player), asked))
    who = "The host" if _may_answer(table, table.host, asked) else "Someone who has played here"
    return with_line(table, f"Someone says that they are {old.name}, back again. {who} can confirm it.")


def _without(table: Table, asked: AccountClaim) -> Table:
    return replace(table, returns=tuple(one for one in table.returns if one is not asked))


def _may_answer(table: Table, player: str | None, asked: AccountClaim) -> bool:
    """The host may. If the host is a stranger or is the one who asks, anyone else who is known may.

    It takes a member of a club to confirm another.
    """
    is_member = table.role_of(asked.old_id) != "guest"

    def is_fit(one: str | None) -> bool:
        if is_member and table.role_of(one) == "guest":
            return False
        return one != asked.id and is_known(table, one) and not table.is_removed(one)

    is_for_the_host = is_member and table.host == asked.old_id
    return is_fit(player) and (player == table.host or is_for_the_host or not is_fit(table.host))


def _to_answer(table: Table, actor: Actor, name: str) -> tuple[AccountClaim, str]:
    """The request for that name, and what to call the one who answers it."""
    waiting = [one for one in table.returns if name_key(one.name) == name_key(name) and not one.confirmed]
    if not waiting:
        raise InputError(f"Nobody is asking to be {quoted(name)}. Give the name that they asked for.")
    if not _may_answer(table, actor.id, waiting[0]):
        if _may_answer(table, table.host, waiting[0]):
            raise InputError("Only the host can do that. Ask them in the chat.", "not_host")
        raise InputError(
            "Nobody answers their own request, and nobody who is new to this table answers any. "
            "Ask someone who has played here.",
            "not_host",
        )
    return waiting[0], "The host" if actor.id == table.host else actor.name


def _passing_to(table: Table, asked: AccountClaim, connected: Sequence[Actor]) -> list[str]:
    """Whose accounts the request would pass on. None, if it can no longer be granted."""
    old_ids = [one.id for one in _namesakes(table, asked.id, asked.name, connected)]
    return old_ids if asked.old_id in old_ids and not table.is_removed(asked.id) else []


def _people(table: Table) -> list[Member | Regular]:
    return [*table.members, *table.regulars]


def _namesakes(table: Table, player: str, name: str, connected: Sequence[Actor]) -> list[Member | Regular]:
    """Those of that name whose place the player could take: absent, and with no chips beside theirs."""
    key, own_row = name_key(name), table.regular(player)
    if own_row and name_key(own_row.name) != key:
        return []
    found: dict[str, Member | Regular] = {}
    for one in _people(table):
        if one.id != player and name_key(one.name) == key and not (isinstance(one, Member) and one.bot):
            found.setdefault(one.id, one)
    if table.role_of(player) != "guest":  # a member has no use for the place of a guest who took their name
        found = {old: one for old, one in found.items() if table.role_of(old) != "guest"}
    accounts = [one for one in (player, *found) if table.member(one)]
    is_absent = not any(one.id in found for one in connected) and not any(map(table.is_removed, found))
    return list(found.values()) if is_absent and len(accounts) <= 1 else []
