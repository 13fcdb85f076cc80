"""Playing again: a new table with the same settings."""

from msgspec.structs import replace

from feltwork.errors import InputError
from feltwork.table.people import passing
from feltwork.table.people.strangers import has_been_here
from feltwork.table.policies import policy_of
from feltwork.table.state import Actor, Table, TableOf, with_line


def can_play_again(table: Table, player: str | None) -> bool:
    """Any regular may make the next table, not only tonight's host."""
    if not table.night_is_over or table.private or table.is_removed(player):
        return False
    return has_been_here(table, player) or passing.holder_for(table, player) is not None


def require_can_play_again(table: Table, player: str) -> None:
    if not can_play_again(table, player):
        raise InputError(
            "Those who played can play again, once the table is closed or its tournament is over."
        )


def with_next_table(table: Table, actor: Actor, table_id: str) -> Table:
    """The first that is named stays."""
    if table.next_table:
        return table
    return with_line(replace(table, next_table=table_id), f"{actor.name} has made the table for next time.")


def next_night(table: Table) -> Table:
    """It has yet to be given its host and its club."""
    assert table.next_table
    following: Table = TableOf(
        id=table.next_table,
        game_name=table.game_name,
        rules=table.rules,
        host=None,
        buy_in=table.buy_in,
        buy_in_limits=table.buy_in_limits,
        seats=(None,) * table.coming_seats,
        clock=table.clock,
        time_bank=table.time_bank,
        auto_deal=table.auto_deal,
        coach=table.coach,
        mix=table.mix.afresh(),
        bombs=table.bombs.afresh(),
        approval=table.approval,
        worth=table.worth,
        night=table.night + 1,
    )
    return policy_of(table).next_night(table, following)
