"""A tournament from its start to its end: who may rebuy, who is out, and who has won."""

import zlib
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from feltwork.chips import CHIP, format_chips, to_amount
from feltwork.errors import InputError
from feltwork.games.narration import listed, ordinal
from feltwork.protocol.night import Finisher
from feltwork.table.night import levels
from feltwork.table.night.standings import more_in_than, results, still_in
from feltwork.table.night_state import Tournament
from feltwork.table.state import Actor, Ban, Member, Table, with_news

ROOM = Actor("", "")  # sends the commands that belong to no player
LATE = "late"
_MOST_PRIZES_TOLD = 10


def tournament_of(table: Table) -> Tournament:
    assert table.tournament, "This policy is given only to a table with a tournament."
    return table.tournament


def changed(table: Table, **changes: Any) -> Table:
    return replace(table, tournament=replace(tournament_of(table), **changes))


def as_new(tournament: Tournament) -> Tournament:
    return Tournament(
        tournament.levels,
        tournament.payouts,
        tournament.late_entry_until,
        tournament.rebuys_until,
        add_on=tournament.add_on,
        add_on_level=tournament.add_on_level,
        bounty=tournament.bounty,
        table_size=tournament.table_size,
    )


def is_between_hands(table: Table) -> bool:
    """At every table of the tournament."""
    return not (table.running or tournament_of(table).in_play)


def may_deal(table: Table) -> bool:
    tournament = tournament_of(table)
    is_held_up = table.paused or tournament.on_break or tournament.split or is_stalled(table)
    return tournament.state == "running" and not is_held_up and more_in_than(table, 1)


def may_restart(table: Table) -> bool:
    """Against the computer, a player who is out may start again without watching the end."""
    owner = table.member(table.host)
    return (
        table.private and owner is not None and (not owner.stack or tournament_of(table).state == "finished")
    )


def start(table: Table, actor: Actor, argument: str) -> Table:
    if may_restart(table):
        # A hand may be under way, and a move that was meant for it must go stale.
        seats = tuple(
            one and replace(one, stack=table.buy_in, bought=table.buy_in, table=0, turn=table.version)
            for one in table.seats
        )
        anew = replace(as_new(tournament_of(table)), tables=tournament_of(table).tables)
        table = replace(table, tournament=anew, seats=seats, round=None, dealt=(), unattended=())
    if tournament_of(table).state != "open":
        raise InputError("The tournament has started already.")
    if len(table.seated) < 2:
        raise InputError(
            "A tournament needs two players. Invite a friend, or add a computer player.", "too_few_players"
        )
    # Whoever has left again was never an entrant.
    bans = tuple(Ban(one.id, one.name, may_watch=True) for one in table.departed if one.removed)
    table = replace(table, departed=(), barred=table.barred + bans, waiting=(), paused=False)
    number = zlib.crc32(f"{table.id} {table.version}".encode()) % 10**9
    table = replace(
        changed(table, state="running", number=number, starts_at=None),
        rules=levels.rules_at(table, tournament_of(table).stakes),
    )
    return with_news(table, f"The tournament starts, with {len(table.seated)} players.")


def begin(table: Table, actor: Actor, argument: str) -> Table:
    """The time that was set for the start has come or, with `LATE`, is long past."""
    if not (actor.timer and tournament_of(table).starts_at):
        raise InputError("There is nothing to wait for.")
    if argument == LATE or len(table.seated) < 2:
        why = "The time for the start is long past" if argument == LATE else "Too few have entered"
        return with_news(changed(table, starts_at=None), f"{why}, so the host gives the start.")
    return start(table, actor, argument)


def after_hand(
    before: Table, table: Table, *, level: int, hands: int, undecided: Collection[str] = ()
) -> Table:
    """Place those whom a hand at this level put out, by the chips that they began it with.

    `hands` is how many the current level has had. The `undecided` keep their last chance to rebuy.
    """
    tournament, now = tournament_of(table), {member.id: member.stack for member in table.members}
    gone = sorted([one for one in before.members if one.stack and not now[one.id]], key=lambda one: one.stack)
    groups = tuple(tuple(one.id for one in tied) for _, tied in groupby(gone, lambda one: one.stack))
    last_chance = [one for one in tournament.last_chance if one in undecided]
    last_chance += [one.id for one in gone if level <= tournament.rebuys_until]
    table = changed(table, out=tournament.out + groups, hands=hands, last_chance=tuple(last_chance))
    table = _with_news_of_places(table, {one.id for one in gone}) if gone else table
    if more_in_than(table, 1):
        return levels.advanced(table)
    return changed(table, split=None) if could_rebuy(table) else finished(table)


def rebuys_open(table: Table) -> bool:
    return (
        tournament_of(table).state == "running"
        and tournament_of(table).level <= tournament_of(table).rebuys_until
    )


def may_rebuy(table: Table, member: Member) -> bool:
    """Whoever goes out in the last hand of the rebuys has until the end of the next."""
    just_out = tournament_of(table).state == "running" and member.id in tournament_of(table).last_chance
    return not (member.stack or member.bot or member.removed) and (rebuys_open(table) or just_out)


def decided(table: Table) -> Table:
    """Those who are still in are placed by their chips."""
    return replace(changed(table, state="finished", split=None, on_break=False), paused=False)


def finished(table: Table) -> Table:
    table = decided(table)
    return with_news(table, outcome(table, table.member(table.host) if table.private else None))


def outcome(table: Table, viewer: Member | None = None) -> str:
    def name(member: Member) -> str | None:
        return None if viewer and member.id == viewer.id else member.name

    paid = [one for one in results(table, tournament_of(table)) if one.prize]
    told = [f"{format_chips(one.prize or 0)} to {name(one.member) or 'you'}" for one in paid]
    prizes = listed(told if len(told) <= _MOST_PRIZES_TOLD else [*told[:3], f"{len(told) - 3} more prizes"])
    if tournament_of(table).agreed_prizes:
        return f"The prizes are split: {prizes}."
    if len(paid) > 1 and paid[1].place == 1:
        return f"First place is shared: {prizes}."
    winner, prize = name(paid[0].member), format_chips(paid[0].prize or 0)
    opening = f"{winner} wins the tournament" if winner else "You win the tournament"
    return f"{opening}: {prizes}." if len(paid) > 1 else f"{opening}, and its prize of {prize}."


def all_are_away(table: Table) -> bool:
    is_anyone_here = any(one and one.stack and not one.sitting_out for one in table.seats)
    return tournament_of(table).state == "running" and not is_anyone_here


def is_stalled(table: Table) -> bool:
    """Whether more hands would only pass the blinds around for ever."""
    if not (all_are_away(table) and tournament_of(table).is_last_level):
        return False
    stakes = tournament_of(table).stakes
    return still_in(table)[-1].stack > (2 * stakes.small_blind + stakes.ante + stakes.big_blind_ante) * CHIP


def finish(table: Table, actor: Actor, argument: str) -> Table:
    if not (is_between_hands(table) and all_are_away(table)):
        raise InputError("The host can end a tournament only between hands, when all who are in are away.")
    return finished(table)


def could_rebuy(table: Table) -> list[Member]:
    return [one for _, one in table.seated if may_rebuy(table, one) and not one.sitting_out]


def _with_news_of_places(table: Table, gone: set[str]) -> Table:
    placed = [one for one in reversed(results(table, tournament_of(table))) if one.member.id in gone]
    for place, tied in groupby(placed, lambda one: one.place or 0):
        names = [one.member.name for one in tied][::-1]
        how = "is out, in" if len(names) == 1 else "are out, and share"
        table = with_news(table, f"{listed(names)} {how} {ordinal(place)} place.")
    return table


def finishers(table: Table, dealt: Sequence[Actor | None]) -> tuple[Finisher, ...]:
    """No place is final while a rebuy or a late entry could move it."""
    tournament = tournament_of(table)
    if tournament.state != "finished" and (tournament.takes_entries or tournament.last_chance):
        return ()
    seats = {holder.id: seat for seat, holder in enumerate(dealt) if holder}
    return tuple(
        Finisher(seats[one.member.id], one.place, to_amount(one.prize or 0))
        for one in results(table, tournament)
        if one.place and one.member.id in seats
    )


def with_new_id(table: Table, old: str, new: str) -> Table:
    def renamed(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new if one == old else one for one in ids)

    tournament = tournament_of(table)
    return changed(
        table,
        out=tuple(map(renamed, tournament.out)),
        last_chance=renamed(tournament.last_chance),
        split=tournament.split and replace(tournament.split, agreed=renamed(tournament.split.agreed)),
        agreed_prizes=tuple((new if one == old else one, prize) for one, prize in tournament.agreed_prizes),
    )
