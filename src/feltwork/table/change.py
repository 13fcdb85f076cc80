"""What a command leads to: the table's next version, and the rounds that go into histories."""

from typing import Any

from msgspec import Struct

from feltwork.chips import Chips
from feltwork.games import Record
from feltwork.games.game import Told
from feltwork.protocol import View
from feltwork.protocol.night import TournamentHand
from feltwork.strategy.blackjack.practice import Practised
from feltwork.table.state import Table


class Finish(Struct, frozen=True, gc=False):
    """A finished round, for the history of one person who was dealt in."""

    player: str
    view: View
    record: Record | None
    seen: str  # before the round
    unattended: tuple[int, ...] = ()  # as the table has them
    tournament: TournamentHand | None = None
    practised: Practised | None = None
    prizes: tuple[Chips, ...] = ()


class Change(Struct, frozen=True, gc=False):
    table: Table
    finishes: tuple[Finish, ...] = ()
    amendments: tuple[tuple[Finish, Finish], ...] = ()  # as kept and as it is now, once a hand is shown
    told: Told[Any] | None = None  # the round, if it had to be told for its finishes
