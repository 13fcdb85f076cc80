"""Playing again: a new table with the same settings, and standings over the nights."""

from itertools import zip_longest

from msgspec.structs import replace

from feltwork.chips import to_amount
from feltwork.errors import InputError
from feltwork.protocol.night import SeriesLine
from feltwork.table import levels
from feltwork.table.host_commands import close
from feltwork.table.ledger import accounts
from feltwork.table.night_state import Regular
from feltwork.table.standings import ordinal, results
from feltwork.table.state import Actor, Table, TableOf, with_line
from feltwork.table.tournament import as_new

MOST_REGULARS = 100


def is_over(table: Table) -> bool:
    return table.closed or (table.tournament is not None and table.tournament.state == "finished")


def can_play_again(table: Table, player: str | None) -> bool:
    """Any regular may make the next table, not only tonight's host."""
    known = player == table.host or table.member(player) or any(one.id == player for one in table.series)
    return bool(player and known) and is_over(table) and not (table.private or table.is_removed(player))


def with_next_table(table: Table, actor: Actor, table_id: str) -> Table:
    if not can_play_again(table, actor.id):
        raise InputError(
            "Those who played can play again, once the table is closed or its tournament is over."
        )
    if table.next_table:
        raise InputError("The next table is there already.", "played_again")
    table = with_line(replace(table, next_table=table_id), f"{actor.name} has made the table for next time.")
    return table if table.closed else close(table, actor, "")


def next_night(table: Table, host: Actor) -> Table:
    assert table.next_table
    tournament = table.tournament and as_new(table.tournament)
    return TableOf(
        id=table.next_table,
        game_name=table.game_name,
        rules=levels.rules_at(table, tournament.stakes) if tournament else table.rules,
        host=host.id,
        buy_in=table.buy_in,
        buy_in_limits=table.buy_in_limits,
        seats=(None,) * table.coming_seats,
        clock=table.clock,
        time_bank=table.time_bank,
        auto_deal=table.auto_deal,
        coach=table.coach,
        tournament=tournament,
        series=regulars(table),
        night=table.night + 1,
    )


def regulars(table: Table) -> tuple[Regular, ...]:
    """The leader first. Tonight counts once it is over; a cash game's places go by what was won."""
    known = {one.id: one for one in table.series}
    tonight = accounts(table) if is_over(table) and table.number else []
    nets = {member.id: member.stack - member.bought for member in tonight}
    places = (
        {one.member.id: one.place for one in results(table, table.tournament)} if table.tournament else {}
    )
    for member in tonight:
        if not member.bot:
            place = places.get(member.id) or 1 + sum(net > nets[member.id] for net in nets.values())
            old = known.get(member.id, Regular(member.id, member.name))
            counts = map(sum, zip_longest(old.places, [0] * (place - 1) + [1], fillvalue=0))
            known[member.id] = Regular(member.id, member.name, old.net + nets[member.id], tuple(counts))
    most_often = sorted(known.values(), key=lambda one: -sum(one.places))[:MOST_REGULARS]
    return tuple(sorted(most_often, key=lambda one: -one.net))


def series_lines(table: Table) -> tuple[SeriesLine, ...]:
    return tuple(map(_line, regulars(table))) if table.night > 1 else ()


def _line(regular: Regular) -> SeriesLine:
    taken = [(place, times) for place, times in enumerate(regular.places, 1) if times]
    places = ", ".join(ordinal(place) + (f" ×{times}" if times > 1 else "") for place, times in taken)
    return SeriesLine(regular.name, sum(regular.places), to_amount(regular.net), regular.places[0], places)
