"""Gives a table its policy."""

from feltwork.table.cash import Cash
from feltwork.table.night.part import PartPolicy
from feltwork.table.night.tournament import TournamentPolicy
from feltwork.table.policy import Policy
from feltwork.table.state import Table

CASH, TOURNAMENT, PART = Cash(), TournamentPolicy(), PartPolicy()


def policy_of(table: Table) -> Policy:
    return TOURNAMENT if table.tournament else PART if table.part else CASH
