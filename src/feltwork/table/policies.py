"""Gives a table its policy."""

from feltwork.table.cash import Cash
from feltwork.table.policy import Policy
from feltwork.table.state import Table
from feltwork.table.tournament import TournamentPolicy

CASH, TOURNAMENT = Cash(), TournamentPolicy()


def policy_of(table: Table) -> Policy:
    return TOURNAMENT if table.tournament else CASH
