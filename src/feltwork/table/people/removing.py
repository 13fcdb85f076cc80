"""The host's commands to remove and readmit players, waiting people and watchers."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec import Struct
from msgspec.structs import replace

from feltwork.errors import InputError, quoted
from feltwork.protocol import Option
from feltwork.table.people.passing import holder_for, with_account
from feltwork.table.people.seating import vacate
from feltwork.table.people.waiting import out_of_line, place_of
from feltwork.table.policies import policy_of
from feltwork.table.state import Actor, Ban, Table, with_line
from feltwork.table.user_text import name_key

# All who watch without a token, since nothing tells one from another.
STRANGERS = Actor("", "everyone without a name")
_MOST_BANS = 100
_BY_NAME = Option("remove", "Remove a player at any table", role="words", before_amount="Their name")
_CHIPS_STAY = "Their chips stay in the tournament, and post the blinds and fold."


class _Person(Struct, frozen=True, gc=False):
    id: str
    name: str
    where: str  # tells namesakes apart
    seat: int | None = None

    @property
    def tag(self) -> str:
        """A short code for a person, to tell apart those with the same name."""
        return "#" + sha256(self.id.encode()).hexdigest()[:8]


def watchers(table: Table, connected: Sequence[Actor]) -> tuple[Actor, ...]:
    seated = {member.id for member in table.seats if member and not member.leaving}
    return tuple([one for one in connected if one.id not in seated and not has_a_part(table, one.id)])


def has_a_part(table: Table, player: str | None) -> bool:
    """Whether someone hosts, sits or waits, and so does more than watch."""
    return player is not None and (
        player == table.host or table.seat_of(player) is not None or place_of(table, player) is not None
    )


def is_shut_out(table: Table, player: str | None) -> bool:
    return any(ban.id == (player or STRANGERS.id) and not ban.may_watch for ban in table.barred)


def remove(table: Table, actor: Actor, argument: str, connected: Sequence[Actor] = ()) -> Table:
    missing = f"Nobody here is {quoted(argument)}. Give a name, or a player's seat number."
    person = _the_one(_here(table, connected), "remove", argument, missing)
    if person.id == actor.id:
        raise InputError("You cannot remove yourself. Say: leave")
    if reason := _why_not_removable(table, person):
        raise InputError(reason)
    table = with_line(table, f"The host removes {person.name}. {_what_stays(table, person)}".strip())
    if person.seat is not None:
        member = dict(table.seated)[person.seat]
        return vacate(table, person.seat, replace(member, removed=not member.bot))
    # Whoever held an account must be able to come for it.
    ban = Ban(
        person.id, person.name, may_watch=bool(place_of(table, person.id) or holder_for(table, person.id))
    )
    barred = (*_bans_on_others(table, person.id), ban)[-_MOST_BANS:]
    return replace(out_of_line(table, person.id), barred=barred)


def admit(table: Table, actor: Actor, argument: str) -> Table:
    missing = f"Nobody called {quoted(argument)} has been removed. Give a name from the host's controls."
    person = _the_one(_removed(table), "admit", argument, missing)
    table = replace(with_account(table, person.id, removed=False), barred=_bans_on_others(table, person.id))
    return with_line(table, f"The host lets {person.name} back in.")


def controls(table: Table, connected: Sequence[Actor]) -> list[Option]:
    """A tournament of many tables lists those at this one, and takes a name for anyone else."""
    home, here = table.home, _here(table.home, connected)
    nearby = here if home is table else _here(table, watchers(home, connected))
    in_sight, keys, by_seat = {one.id for one in nearby} - {home.host}, _keys(here), not home.is_roster
    offered = [
        _removal(home, one, f"remove {_handle(one, keys, by_seat=by_seat)}")
        for one in here
        if one.id in in_sight and not _why_not_removable(home, one)
    ]
    offered += [] if by_seat else [_BY_NAME]
    if removed := _removed(home):
        keys = _keys(removed)
        offered += [Option(f"admit {_handle(one, keys)}", f"Let {one.name} back in") for one in removed]
    return offered


def _what_stays(table: Table, person: _Person) -> str:
    member = table.member(person.id) if person.seat is None else table.seats[person.seat]
    return _CHIPS_STAY if member and policy_of(table).keeps_seat(table, member) else ""


def _why_not_removable(table: Table, person: _Person) -> str:
    if table.regulars and table.role_of(person.id) == "runner" and table.role_of(table.host) != "runner":
        return f"{person.name} runs the club, and cannot be removed from its table."
    member = table.member(person.id) if person.seat is None else table.seats[person.seat]
    if not (member and policy_of(table).keeps_seat(table, member)):
        return ""
    if member.bot:
        return f"No chips leave a tournament, so {member.name} plays on. Remove it once it is out."
    return f"{member.name} is removed already. {_CHIPS_STAY}" if member.removed else ""


def _removal(table: Table, person: _Person, verb: str) -> Option:
    name = person.name
    if person.seat is not None:
        is_bot = (member := table.seats[person.seat]) and member.bot
        question = f"Remove {name} from the table? {_what_stays(table, person)}".strip()
        return Option(verb, f"Remove {name}", confirm="" if is_bot else question)
    if place_of(table, person.id):
        return Option(verb, f"Take {name} off the waiting list")
    return Option(verb, f"Remove {name} (watching)", confirm=f"Stop {name} from watching this table?")


def _here(table: Table, connected: Sequence[Actor]) -> list[_Person]:
    here = [_Person(member.id, member.name, "seated", seat) for seat, member in table.seated]
    here += [_Person(one.id, one.name, "waiting") for one in table.waiting]
    return here + [_Person(one.id, one.name, "watching") for one in watchers(table, connected)]


def _removed(table: Table) -> list[_Person]:
    people = {ban.id: _Person(ban.id, ban.name, "who watched") for ban in table.barred}
    people |= {one.id: _Person(one.id, one.name, "who played") for one in table.members if one.removed}
    return list(people.values())


def _meant(people: Sequence[_Person], text: str) -> list[_Person]:
    if text.startswith("#") and (tagged := [one for one in people if one.tag == text.lower()]):
        return tagged
    key = name_key(text)
    return [
        one for one in people if name_key(one.name) == key or (one.seat is not None and str(one.seat) == key)
    ]


def _keys(people: Sequence[_Person]) -> list[str]:
    """The names and the seats' numbers that mean any of them."""
    return [name_key(one.name) for one in people] + [str(one.seat) for one in people if one.seat is not None]


def _handle(person: _Person, keys: Sequence[str], *, by_seat: bool = True) -> str:
    """The simplest argument for `remove` or `admit` that can only mean this person."""
    plain = str(person.seat) if by_seat and person.seat is not None else person.name
    is_clear = keys.count(name_key(plain)) == 1 and (by_seat or not plain.isdecimal())
    return plain if is_clear and not plain.startswith("#") else person.tag


def _the_one(people: Sequence[_Person], verb: str, text: str, missing: str) -> _Person:
    found = _meant(people, text)
    if not found:
        raise InputError(missing)
    if len(found) > 1:
        cures = ", or ".join(f"'{verb} {one.tag}' for {one.name} ({one.where})" for one in found[:5])
        raise InputError(f"{quoted(text)} could mean more than one person. Say {cures}.", "ambiguous")
    return found[0]


def _bans_on_others(table: Table, player: str) -> tuple[Ban, ...]:
    return tuple(ban for ban in table.barred if ban.id != player)
