"""How chips come and go at a table. `cash` and `night.tournament` answer these questions their own way.

An answer that is given here is the one for a table that plays for nothing but its chips.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from feltwork.chips import Chips
from feltwork.errors import InputError
from feltwork.protocol import Option, View
from feltwork.protocol.night import Finisher, TournamentHand, TournamentView
from feltwork.table.deadline import Deadline
from feltwork.table.state import Handler, Member, Table


class Policy(ABC):
    for_anyone: Mapping[str, Handler]  # its own commands
    for_the_host: Mapping[str, Handler]
    why_no_command: str  # of another policy's
    why_no_rebuy: str
    deals_by_itself = False
    sets_the_rules = False
    strangers_may_look_after = True  # as the host, once those who are known have played

    # Coming and going

    def why_no_entry(self, table: Table, player: str | None) -> str:
        """Why this person, or any newcomer, may not sit even if a seat is free. Empty if they may."""
        return ""

    def keeps_seat(self, table: Table, member: Member) -> bool:
        """Whether the member's chips must stay in play when they go."""
        return False

    def keeps_account(self, member: Member) -> bool:
        """Whether the member stays in the ledger when they go."""
        return member.bot is None or member.stack != member.bought

    @abstractmethod
    def can_rebuy(self, table: Table, member: Member) -> bool: ...

    def after_buying(self, table: Table, member: Member) -> Table:
        """The table after the member has sat down, or has bought chips again."""
        return table

    def after_passing(self, table: Table, old: str, new: str) -> Table:
        """The table after an account has passed from one id to another."""
        return table

    # Play

    def players(self, table: Table) -> list[Member | None]:
        """By seat, who is dealt into the next round."""
        return table.ready

    def after_deal(self, before: Table, table: Table) -> Table:
        return table

    @abstractmethod
    def after_round(self, before: Table, table: Table) -> Table:
        """`before` has the stacks with which the round began, and `table` those with which it ended."""

    def absent_move(self, table: Table, seat: int) -> str:
        return table.game.harmless(table.round, seat)

    # Time

    @abstractmethod
    def deadlines(self, table: Table) -> list[Deadline]:
        """The deadlines other than players' turns. A pause suspends them."""

    def is_next_tick(self, table: Table, number: int | None) -> bool:
        return False

    def tick(self, table: Table, number: int | None) -> Table:
        raise InputError("That time has been counted already.", "stale")

    def level_seconds(self, table: Table, until_the_tick: float | None) -> float | None:
        return None

    # The result

    def cut_short(self, table: Table) -> Table:
        """The table with its result decided, when the host ends play."""
        return table

    def if_cut_short(self, table: Table) -> str:
        """What `cut_short` would decide, for the host to see first. Empty if there is nothing to decide."""
        return ""

    def accounts(self, table: Table) -> list[Member]:
        """Everyone in the ledger, with what they would leave with as their stack."""
        return table.members

    def can_settle(self, table: Table) -> bool:
        """Whether the accounts say who pays whom."""
        return True

    def places(self, table: Table) -> dict[str, int]:
        """By id, as far as they are decided."""
        return {}

    def prizes(self, table: Table) -> tuple[Chips, ...]:
        return ()

    def finishers(self, table: Table) -> tuple[Finisher, ...]:
        """Those in the last hand whose places are final."""
        return ()

    def tournament_hand(
        self, table: Table, view: View, finishers: tuple[Finisher, ...]
    ) -> TournamentHand | None:
        return None

    def next_night(self, table: Table, following: Table) -> Table:
        """`following`, which has this table's settings, as it opens."""
        return following

    # What viewers see

    @abstractmethod
    def controls(self, table: Table, viewer: str | None) -> list[Option]: ...

    def unavailable(self, table: Table, seat: int) -> list[Option]:
        return []

    @abstractmethod
    def host_controls(self, table: Table) -> list[Option]: ...

    @abstractmethod
    def prompt(self, table: Table, member: Member | None) -> str:
        """Between rounds: what is going on, if this policy has something to say."""

    def away_from_seat(self, table: Table, viewer: str | None) -> str:
        """How things stand for a viewer who has no seat here, but has a part in the night."""
        return ""

    def last_word(self, table: Table, member: Member | None) -> str:
        """What a closed table still tells."""
        return ""

    def absence(self, member: Member) -> str:
        """A seat's status, while its player is not playing it."""
        return "Sitting out" if member.sitting_out else ""

    def is_out(self, member: Member) -> bool:
        return False

    def view(self, table: Table) -> TournamentView | None:
        return None
