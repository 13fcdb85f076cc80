"""Deals a hand, with whatever makes it unlike the others."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltwork.games import Chance
from feltwork.table import blinds
from feltwork.table.state import Member, Table


def with_round(table: Table, players: Sequence[Member | None], chance: Chance) -> Table:
    return replace(table, round=blinds.next_round(table, players, chance))
