"""Bounties: a part of each entry is on its player's head, and goes to whoever puts them out."""

from msgspec.structs import replace

from feltwork.chips import Chips, format_chips
from feltwork.games.narration import listed
from feltwork.table.night.prizes import apportioned
from feltwork.table.state import Table, with_news, with_seat


def paid(before: Table, table: Table, bounty: Chips) -> Table:
    """After a hand. A bounty is shared by the winners of the last pot that its player had chips in."""
    gone = [
        (seat, new)
        for seat, (old, new) in enumerate(zip(before.seats, table.seats, strict=True))
        if bounty and old and new and old.stack and not new.stack
    ]
    pots = table.game.view(table.round, None, table.dealt_names).pots if gone else ()
    for seat, member in gone:
        contested = [pot for pot in pots if seat in pot.seats]
        last = [pot for pot in contested if len(pot.seats) == len(contested[-1].seats)]  # or its halves
        winners = sorted({one for pot in last for one in pot.winners})
        names = []
        for at, share in zip(winners, apportioned(bounty, [1] * len(winners)), strict=True):
            if winner := table.seats[at]:
                table = with_seat(table, at, replace(winner, bounties=winner.bounties + share))
                names.append(winner.name)
        how = "wins" if len(names) == 1 else "share"
        table = with_news(table, f"{listed(names)} {how} {member.name}'s bounty of {format_chips(bounty)}.")
    return table
