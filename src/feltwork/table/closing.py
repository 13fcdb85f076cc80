"""Closing a table. The host's question and the command share one outcome."""

from msgspec.structs import replace

from feltwork.protocol import Option
from feltwork.table.people.seating import vacate_those_leaving
from feltwork.table.policies import policy_of
from feltwork.table.settings import with_rules
from feltwork.table.state import Actor, Table, with_line

_CALLED_OFF = "is called off, and every bet goes back."


def close(table: Table, actor: Actor, argument: str) -> Table:
    table = called_off(table)
    return with_line(policy_of(table).cut_short(table), "The host closes the table.")


def called_off(table: Table) -> Table:
    """A round that is not over is called off. Stacks change only when one ends, so every bet goes back."""
    table = replace(table, closed=True, paused=False, countdown=False, waiting=())
    if table.running:
        table = vacate_those_leaving(replace(table, round=None, dealt=(), unattended=()))
        table = with_line(with_rules(table, table.coming_rules), f"The round {_CALLED_OFF}")
    return table


def control(table: Table) -> Option:
    question = [
        f"Close {'every table' if table.is_roster else 'the table'} for everyone? It cannot be opened again.",
        f"This round {_CALLED_OFF}"
        if table.running or (table.tournament and table.tournament.in_play)
        else "",
        policy_of(table).if_cut_short(table),
    ]
    return Option("close", "Close the table", confirm=" ".join(filter(None, question)))
