"""What a table remembers of a tournament, and of accounts that have changed hands."""

from typing import Literal, TypeAlias

from msgspec import Struct

from feltwork.chips import Chips
from feltwork.protocol.night import Elsewhere, Level

MAX_ENTRANTS = 200
Why: TypeAlias = Literal["drawn", "balanced", "broken", "final"]  # a player is at one of several tables


class Split(Struct, frozen=True, gc=False):
    """A proposal to stop, and share the prizes that are left."""

    method: str  # "chips" or "icm"
    agreed: tuple[str, ...]  # ids


class Tournament(Struct, frozen=True, gc=False):
    levels: tuple[Level, ...]
    payouts: tuple[int, ...]  # hundredths of a percent; none: the usual ones for so many entrants
    late_entry_until: int = 0
    rebuys_until: int = 0
    state: Literal["open", "running", "finished"] = "open"
    level: int = 1
    on_break: bool = False
    elapsed: int = 0  # milliseconds of this level or break
    hands: int = 0  # finished in this level
    ticks: int = 0  # numbers the clock's ticks, so that two servers cannot both count one
    out: tuple[tuple[str, ...], ...] = ()  # ids of those who share a place, the first to go first
    split: Split | None = None
    agreed_prizes: tuple[tuple[str, Chips], ...] = ()  # by id, once a split has ended it
    number: int = 0  # tells it from others in a history; given at the start
    last_chance: tuple[str, ...] = ()  # ids of those whom the last hand put out while rebuys were open
    starts_at: int | None = None  # in seconds since 1970
    add_on: Chips = 0
    add_on_level: int = 0  # in whose break it is offered
    bounty: Chips = 0  # of each entry
    # The rest is for a tournament of many tables. They go by their numbers, from 1.
    table_size: int = 0
    tables: tuple[int, ...] = ()  # the version in which each was last written together with the roster
    in_use: tuple[int, ...] = ()
    in_play: tuple[int, ...] = ()  # those with a hand that was not counted, when it was last written
    hand_for_hand: bool = False
    unaided: tuple[int, ...] = ()  # those that count and deal by themselves, while nobody goes out

    @property
    def stakes(self) -> Level:
        return self.levels[self.level - 1]

    @property
    def is_last_level(self) -> bool:
        return self.level == len(self.levels)

    @property
    def takes_entries(self) -> bool:
        """Whether a late entry, a rebuy or an add-on may still change the prizes."""
        return self.level <= max(self.late_entry_until, self.rebuys_until, self.add_on_level)

    @property
    def time_left(self) -> int | None:
        """Milliseconds of this level or break. None if no clock ends it."""
        minutes = self.stakes.break_minutes if self.on_break else self.stakes.minutes
        return None if self.is_last_level or not minutes else max(0, int(minutes * 60_000) - self.elapsed)

    @property
    def hands_left(self) -> int | None:
        hands = None if self.on_break or self.is_last_level else self.stakes.hands
        return None if hands is None else max(0, hands - self.hands)


class Part(Struct, frozen=True, gc=False):
    """One table's part in a tournament of many."""

    roster_id: str
    number: int
    as_of: int = 0  # the roster's version that it had heard of, when it was last written
    # A hand is dealt; once over, it is held until the roster counts it; and after a pause the table is ready.
    stage: Literal["dealt", "held", "counted", "ready"] = "ready"
    level: int = 0  # of its last hand
    hands: int = 0  # that it has dealt in that level
    elsewhere: Elsewhere | None = None  # for its last hand; None at the final table
    is_quick: bool = False  # computer players alone, whom no person should have to wait for


def table_id(roster_id: str, number: int) -> str:
    return f"{roster_id}-{number}"


class Passed(Struct, frozen=True, gc=False):
    """An account that has changed hands."""

    id: str  # of its holder
    earlier: tuple[str, ...]  # of those who may take it back, the first holder first
