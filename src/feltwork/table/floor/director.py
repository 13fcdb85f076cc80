"""Runs whatever concerns more than one table of a tournament. Its changes are saved all or none."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltwork.errors import InputError
from feltwork.games import Chance
from feltwork.table import commands
from feltwork.table.change import Change
from feltwork.table.choice import bombs
from feltwork.table.choice import commands as choice
from feltwork.table.floor import balancing, copying, hands, unaided
from feltwork.table.floor.floor import Floor
from feltwork.table.night.part import as_shown, published, with_stacks
from feltwork.table.night.stages import changed, tournament_of
from feltwork.table.people.host_role import review_claim
from feltwork.table.state import Actor, Table

HERE = "here"  # someone has played or talked at their table, which may answer a claim to be the host
# What these do is news at one table only.
_PERSONAL = ("sit", "buyin", "leave", "sitout", "back", "rebuy", "addon", "name", "say", "wait", "unwait")
_DIRECTED = {*hands.VERBS, "rebuy", "split", *commands.TABLE_VERBS} - {"say", *choice.FOR_ANYONE}


def is_for_director(table: Table, actor: Actor, text: str) -> bool:
    """Moves and chat concern one table. They are the most of all commands, and never touch the roster."""
    if table.part is None:
        return table.is_roster
    verb = _verb(text)
    if verb == "game" and choice.is_chooser(table, actor):
        return False
    return verb in _DIRECTED or actor.timer == HERE


def direct(
    roster: Table,
    tables: Sequence[Table],
    at: int,
    actor: Actor,
    text: str,
    turn: int | None,
    chance: Chance,
    connected: Sequence[Actor] = (),
) -> list[Change]:
    """The next version of each table that changes, and lastly the roster's. Raises `InputError`.

    `at` is the number of the table that the command was sent to, or 0 for the roster.
    """
    verb, floor = _verb(text), Floor(with_stacks(roster, tables), tables)
    is_of_hands = bool(at and verb in hands.VERBS and (actor.timer or roster.private))
    if is_of_hands and actor.timer:
        hands.require_due(floor.tables[at], verb, turn)
    elif verb == "rebuy" and at and (seated := floor.tables[at].member(actor.id)) and seated.turn != turn:
        raise InputError("The table has moved on, so nothing was done. Look at it again.", "stale")
    copying.note_absences(floor)
    concerned = hands.count(floor, at_once=verb == "close")
    copying.pass_on_people(floor, roster)
    if actor.timer == HERE:
        floor.roster = review_claim(floor.roster, floor.roster, replace(actor, timer=None))
    elif verb == "bomb" and tournament_of(roster).in_use:
        _call_bomb_pot(floor, actor, "".join(text.split(maxsplit=1)[1:]).strip())
    elif not is_of_hands:
        _run_at_roster(floor, actor, _with_name_for_seat(floor, at, text), turn, chance, connected)
    elif verb == "deal" and floor.stage(at) == "counted":
        floor.mark(at, stage="ready")
    copying.pass_on_settings(floor)
    _play_on(floor, chance)
    is_for_all = _headlines(floor.roster) != _headlines(roster)
    is_told_to_all = is_for_all or verb not in (*_PERSONAL, *hands.VERBS) or floor.roster.host != roster.host
    concerned += [at] * (at > 0 and at not in concerned)
    copying.pass_on_news(floor, roster, list(floor.tables) if is_told_to_all else concerned)
    return _changes(floor, tables, roster.version + 1, chance, of_all=is_for_all)


def _verb(text: str) -> str:
    return "".join(text.split(maxsplit=1)[:1]).lower()


def _with_name_for_seat(floor: Floor, at: int, text: str) -> str:
    """A seat's number means the seat that the host is looking at, and not that entry of the roster."""
    verb, _, argument = " ".join(text.split()).partition(" ")
    names = (member.name for member in floor.roster.members)  # the roster asks which of the two is meant
    if not (verb.lower() == "remove" and argument.isdecimal()) or argument in names:
        return text
    seated = (floor.tables[at] if at else as_shown(floor.roster)).seated
    entries = [floor.roster.seat_of(member.id) for seat, member in seated if str(seat) == argument]
    if not entries:
        raise InputError("Nobody has that seat at this table. Give a name.")
    return f"remove {entries[0]}"


def _run_at_roster(
    floor: Floor, actor: Actor, text: str, turn: int | None, chance: Chance, connected: Sequence[Actor]
) -> None:
    before, member = floor.roster, floor.roster.member(actor.id)
    # Of the moves, only a rebuy comes here. Its turn is the table's, and was checked there.
    floor.roster = commands.run(before, actor, text, member.turn if member else turn, chance, connected).table
    if (verb := _verb(text)) in choice.FOR_THE_HOST and floor.tables:
        # Each table has a game of its own on, and tells of the change in its own words.
        floor.roster, argument = replace(floor.roster, chat=before.chat), text.strip()[len(verb) :].strip()
        for number, table in floor.tables.items():
            floor.tables[number] = choice.FOR_THE_HOST[verb](table, actor, argument)
    elif tournament_of(floor.roster).number == tournament_of(before).number:
        copying.pass_on_people(floor, before)
    else:  # it has started, or started anew
        for number in floor.tables:
            floor.clear(number)


def _call_bomb_pot(floor: Floor, actor: Actor, argument: str) -> None:
    """Tables may be at different games, so it is refused only if none can have it."""
    commands.require_host(floor.roster, actor, "bomb")
    in_use, refusals = tournament_of(floor.roster).in_use, []
    for number in in_use:
        try:
            floor.tables[number] = bombs.call(floor.tables[number], actor, argument)
        except InputError as refusal:
            refusals.append(refusal)
    if len(refusals) == len(in_use):
        raise refusals[0]


def _play_on(floor: Floor, chance: Chance) -> None:
    if tournament_of(floor.roster).state == "running":
        balancing.seat_newcomers(floor, chance)
        if not floor.roster.paused:
            balancing.balance(floor, chance)
        hands.note_tables(floor)
        hands.deal(floor, chance)
    hands.note_hands_in_play(floor)
    floor.roster = changed(floor.roster, unaided=unaided.allowed(floor))


def _headlines(roster: Table) -> tuple[object, ...]:
    """What every table must hear of at once. The rest reaches each with its next hand."""
    now = tournament_of(roster)
    is_idle = (now.on_break or now.split) and not now.in_play
    of_play = now.state, now.level, now.on_break, now.hand_for_hand, now.split, len(now.in_use) == 1, is_idle
    return *of_play, roster.claimant, roster.returns, roster.applications


def _changes(
    floor: Floor, stored: Sequence[Table], version: int, chance: Chance, *, of_all: bool
) -> list[Change]:
    before = dict(enumerate(stored, 1))
    written = [number for number, table in floor.tables.items() if of_all or table is not before.get(number)]
    versions = dict(enumerate(tournament_of(floor.roster).tables, 1))
    versions |= {number: floor.tables[number].version + 1 for number in written}
    roster = replace(changed(floor.roster, tables=tuple(versions.values())), version=version)
    copy, changes = published(roster) if written else None, []
    for number in written:
        floor.mark(number, as_of=version)
        table = floor.tables[number]
        after = replace(table, roster=copy, version=table.version + 1)
        old = before.get(number) or replace(table, number=0, round=None)  # a new one has dealt nothing
        # A table that has been cleared has no hand to finish or to amend.
        changes.append(commands.concluded(old, after, chance) if after.round else Change(after))
    return [*changes, Change(roster)]
