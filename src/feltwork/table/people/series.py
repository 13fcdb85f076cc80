"""Playing again: a new table with the same settings, and standings over the nights."""

from msgspec.structs import replace

from feltwork.chips import to_amount
from feltwork.errors import InputError
from feltwork.games.narration import ordinal
from feltwork.protocol.night import SeriesLine
from feltwork.table.club_state import Regular
from feltwork.table.night_state import joined
from feltwork.table.people import passing
from feltwork.table.people.strangers import has_been_here, is_known
from feltwork.table.policies import policy_of
from feltwork.table.state import Actor, Table, TableOf, with_line
from feltwork.table.user_text import name_key

MOST_REGULARS = 100


def can_play_again(table: Table, player: str | None) -> bool:
    """Any regular may make the next table, not only tonight's host."""
    if not table.night_is_over or table.private or table.is_removed(player):
        return False
    return has_been_here(table, player) or passing.holder_for(table, player) is not None


def with_next_table(table: Table, actor: Actor, table_id: str) -> Table:
    if not can_play_again(table, actor.id):
        raise InputError(
            "Those who played can play again, once the table is closed or its tournament is over."
        )
    if table.next_table:
        raise InputError("The next table is there already.", "played_again")
    return with_line(replace(table, next_table=table_id), f"{actor.name} has made the table for next time.")


def next_night(table: Table, host: Actor) -> Table:
    assert table.next_table
    series = regulars(table)
    coming = dict.fromkeys([host.id, *(one.id for one in series)])
    following: Table = TableOf(
        id=table.next_table,
        game_name=table.game_name,
        rules=table.rules,
        mix=table.mix.afresh(),
        bombs=table.bombs.afresh(),
        host=host.id,
        buy_in=table.buy_in,
        buy_in_limits=table.buy_in_limits,
        seats=(None,) * table.coming_seats,
        clock=table.clock,
        time_bank=table.time_bank,
        auto_deal=table.auto_deal,
        coach=table.coach,
        series=series,
        strangers=tuple(one for one in coming if not is_known(table, one)),
        passed=tuple(one for one in table.passed if one.id in coming),
        night=table.night + 1,
    )
    return policy_of(table).next_night(table, following)


def regulars(table: Table) -> tuple[Regular, ...]:
    """The leader first. Tonight counts once it is over; a cash game's places go by what was won."""
    rows = joined([*table.series, *_tonight(table)], lambda one: one.id)
    most_often = sorted(rows, key=lambda one: -sum(one.places))[:MOST_REGULARS]
    return tuple(
        Regular(one.id, one.name, one.net, one.places) for one in sorted(most_often, key=lambda one: -one.net)
    )


def _tonight(table: Table) -> list[Regular]:
    """Nobody has a night in which no round was finished, or in which they only looked in."""
    if not (table.night_is_over and (table.round or table.number > 1)):
        return []
    accounts, places = policy_of(table).accounts(table), policy_of(table).places(table)
    played = [one for one in accounts if not one.looking_in or one.stack != one.bought]
    nets = {member.id: member.stack - member.bought for member in played}
    rows = []
    for member in played:
        place = places.get(member.id) or 1 + sum(net > nets[member.id] for net in nets.values())
        if not member.bot:
            rows.append(Regular(member.id, member.name, nets[member.id], (0,) * (place - 1) + (1,)))
    return rows


def series_lines(table: Table) -> tuple[SeriesLine, ...]:
    """A name has one line, also while its new holder waits to be confirmed."""
    rows = joined(regulars(table), lambda one: name_key(one.name)) if table.night > 1 else ()
    return tuple(map(_line, sorted(rows, key=lambda one: -one.net)))


def _line(regular: Regular) -> SeriesLine:
    taken = [(place, times) for place, times in enumerate(regular.places, 1) if times]
    places = ", ".join(ordinal(place) + (f" ×{times}" if times > 1 else "") for place, times in taken)
    return SeriesLine(regular.name, sum(regular.places), to_amount(regular.net), regular.places[0], places)
