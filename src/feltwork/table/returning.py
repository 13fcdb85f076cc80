"""After a change of address a regular comes back as a stranger, and the host vouches for them.

Only this table's account and standings pass to the new player. Their cards and history never do.
"""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from feltwork.errors import InputError, quoted
from feltwork.protocol import Option
from feltwork.table.night_state import Regular, Tournament
from feltwork.table.state import Actor, Member, Return, Table, require_welcome, with_line
from feltwork.table.user_text import name_key
from feltwork.table.waiting import place_of

_MOST_ASKING = 10
_Person = TypeVar("_Person", Member, Regular)


def reclaim(table: Table, actor: Actor, argument: str, connected: Sequence[Actor]) -> Table:
    require_welcome(table, actor)
    name = argument or actor.name
    if (regular := _namesake(table, actor.id, name, connected)) is None:
        raise InputError(
            f"There is no {quoted(name)} whom you could be: they must have played here and be away, "
            "and you must have no chips or standings beside theirs. Check the name."
        )
    others = tuple(one for one in table.returns if one.id != actor.id)
    if len(others) >= _MOST_ASKING:
        raise InputError("Too many are waiting for the host's answer. Try again in a moment.")
    # The host answers by name, so a name has one request at a time.
    if any(name_key(one.name) == name_key(regular.name) for one in others):
        raise InputError(f"Someone else says that they are {regular.name}. Ask the host to turn that down.")
    table = replace(table, returns=(*others, Return(actor.id, regular.name, regular.id)))
    return with_line(
        table, f"Someone says that they are {regular.name}, back again. The host can confirm it."
    )


def require_no_namesake(table: Table, actor: Actor, connected: Sequence[Actor]) -> None:
    """Refuses a seat under an absent player's name in words that tell of the way back."""
    regular = None if place_of(table, actor.id) else _namesake(table, actor.id, actor.name, connected)
    if isinstance(regular, Member) and not table.is_removed(actor.id):
        raise InputError(
            f"Someone at this table is called {actor.name}. Choose another name. Or, if that was you, "
            f"go back and choose 'I played here as {regular.name}'.",
            "name_taken",
        )


def confirm(table: Table, actor: Actor, argument: str, connected: Sequence[Actor]) -> Table:
    asked = _request(table, argument)
    if not _is_possible(table, asked, connected):
        raise InputError(
            f"That can no longer be, since one of the two is playing here. Say: deny {asked.name}"
        )
    returns = tuple(replace(one, confirmed=True) if one is asked else one for one in table.returns)
    return with_line(replace(table, returns=returns), f"The host confirms that {asked.name} is back.")


def deny(table: Table, actor: Actor, argument: str, connected: Sequence[Actor]) -> Table:
    asked = _request(table, argument)
    returns = tuple(one for one in table.returns if one is not asked)
    return with_line(
        replace(table, returns=returns), f"The host does not take the newcomer for {asked.name}."
    )


def hand_over(table: Table) -> Table:
    """Carry out what is confirmed. A seat that holds cards waits for the end of its round."""
    for asked in table.returns:
        holds_cards = table.running and any(one and one.id == asked.old_id for one in table.dealt)
        if asked.confirmed and not holds_cards:
            table = replace(table, returns=tuple(one for one in table.returns if one is not asked))
            if _is_possible(table, asked, ()):
                table = _with_new_id(table, asked.old_id, asked.id)
    return table


def controls(table: Table, viewer: str | None, connected: Sequence[Actor]) -> tuple[Option, ...]:
    if table.private or table.closed or viewer is None or table.is_removed(viewer):
        return ()
    if table.member(viewer) and not (table.series or table.returns):
        return ()  # as for most: they have an account here, and there is no other that could be theirs
    offered = []
    name = next((one.name for one in connected if one.id == viewer), "")
    regular = _namesake(table, viewer, name, connected)
    if regular and not any(one.id == viewer or one.old_id == regular.id for one in table.returns):
        offered.append(Option("reclaim", f"I played here as {regular.name}", role="seat", primary=True))
    for asked in table.returns if viewer == table.host else ():
        if not asked.confirmed:
            question = f"Give {asked.name}'s chips and standings to the newcomer? Make sure that it is them."
            if _is_possible(table, asked, connected):
                offered.append(
                    Option(f"confirm {asked.name}", f"That is {asked.name}", confirm=question, role="seat")
                )
            offered.append(Option(f"deny {asked.name}", f"That is not {asked.name}", role="seat"))
    return tuple(offered)


def _request(table: Table, name: str) -> Return:
    for asked in table.returns:
        if name_key(asked.name) == name_key(name) and not asked.confirmed:
            return asked
    raise InputError(f"Nobody is asking to be {quoted(name)}. Give the name that they asked for.")


def _is_possible(table: Table, asked: Return, connected: Sequence[Actor]) -> bool:
    old = _namesake(table, asked.id, asked.name, connected)
    return old is not None and old.id == asked.old_id and not table.is_removed(asked.id)


def _namesake(table: Table, player: str, name: str, connected: Sequence[Actor]) -> Member | Regular | None:
    """The absent person of that name whose place the player could take, without holding two accounts."""
    known: list[Member | Regular] = [*(one for one in table.members if not one.bot), *table.series]
    key = name_key(name)
    old = next((one for one in known if one.id != player and name_key(one.name) == key), None)
    if old is None or table.is_removed(old.id) or any(one.id == old.id for one in connected):
        return None
    if any(one.id == player for one in table.series) or (table.member(player) and table.member(old.id)):
        return None
    return old


def _with_new_id(table: Table, old: str, new: str) -> Table:
    """`dealt` keeps the old id, so that the last round's cards stay hidden."""

    def renamed(person: _Person) -> _Person:
        return replace(person, id=new) if person.id == old else person

    gets_a_seat = table.seat_of(old) is not None
    return replace(
        table,
        host=new if table.host == old else table.host,
        claimant=None if table.claimant == old else table.claimant,
        seats=tuple(member and renamed(member) for member in table.seats),
        departed=tuple(map(renamed, table.departed)),
        series=tuple(map(renamed, table.series)),
        waiting=tuple(one for one in table.waiting if one.id != old and not (gets_a_seat and one.id == new)),
        tournament=table.tournament and _tournament_with(table.tournament, {old: new}),
    )


def _tournament_with(tournament: Tournament, new_ids: dict[str, str]) -> Tournament:
    def renamed(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new_ids.get(one, one) for one in ids)

    split = tournament.split
    return replace(
        tournament,
        out=tuple(map(renamed, tournament.out)),
        last_chance=renamed(tournament.last_chance),
        split=split and replace(split, agreed=renamed(split.agreed)),
        agreed_prizes=tuple((new_ids.get(one, one), prize) for one, prize in tournament.agreed_prizes),
    )
