"""Bounties: a part of each entry is on its player's head, and goes to whoever puts them out."""

from msgspec.structs import replace

from feltwork.chips import Chips, format_chips
from feltwork.games.narration import listed
from feltwork.games.poker.knockouts import knockouts
from feltwork.table.night.prizes import apportioned
from feltwork.table.state import Table, with_news, with_seat


def paid(before: Table, table: Table, bounty: Chips) -> Table:
    """After a hand."""
    if not bounty or before.round is None:
        return table
    for seat, winners in knockouts(before.round).items():
        for at, share in zip(winners, apportioned(bounty, [1] * len(winners)), strict=True):
            if winner := table.seats[at]:
                table = with_seat(table, at, replace(winner, bounties=winner.bounties + share))
        names, loser = [table.dealt_names[at] for at in winners], table.dealt_names[seat]
        how = "wins" if len(names) == 1 else "share"
        table = with_news(table, f"{listed(names)} {how} {loser}'s bounty of {format_chips(bounty)}.")
    return table
