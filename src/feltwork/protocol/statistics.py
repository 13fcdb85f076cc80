"""The numbers of a player's poker, their opponents', and their leaks."""

from msgspec import Struct

from feltwork.chips import Amount


class HandFilter(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """As a person types it. An empty part leaves no hand out, but for `unit`: the most played is taken."""

    unit: str = ""  # "USD", "chips", "tournament chips"
    game: str = ""
    stakes: str = ""  # "0.05/0.10", "pot limit", or both
    seat: str = ""  # of whoever the numbers are about
    since: str = ""  # a day
    until: str = ""  # the last day
    hand: str = ""  # the player's own starting hands
    opponent: str = ""  # whose numbers are wanted; in a list of opponents, a part of their names
    zone: str = ""  # in which the days are meant, such as "Europe/Oslo"; by default the server's


class Frequency(Struct, frozen=True):
    times: int
    chances: int
    share: float | None


class Numbers(Struct, frozen=True):
    name: str
    hands: int
    net: Amount | None  # None in tournaments, whose chips add up only as big blinds
    adjusted: Amount | None
    big_blinds: float
    adjusted_big_blinds: float
    per_100: float | None  # big blinds in 100 hands
    standard_error: float | None  # of that
    adjusted_per_100: float | None
    frequencies: dict[str, Frequency]


class Point(Struct, frozen=True, array_like=True):
    """In the unit, or in tournaments in big blinds."""

    hands: int
    net: float
    adjusted: float


class Scope(Struct, frozen=True):
    unit: str  # that of all the amounts
    units: dict[str, int]  # the hands in each that the rest of the filter lets through
    games: tuple[str, ...]  # that were played for this unit
    stakes: tuple[str, ...]  # likewise, of the chosen game
    uncounted: int  # hands that wait to be counted, or for the worth of their all-in
    left_out: int  # hands without their moves, and damaged ones


class Statistics(Struct, frozen=True):
    scope: Scope
    total: Numbers
    by_seat: tuple[Numbers, ...]
    by_stakes: tuple[Numbers, ...]
    curve: tuple[Point, ...]


class Opponents(Struct, frozen=True):
    scope: Scope
    opponents: tuple[Numbers, ...]  # those with the most hands first
    page: int
    has_more: bool


class Leak(Struct, frozen=True):
    spot: str  # "defending the big blind"
    decisions: int
    mistakes: int
    big_blinds: float  # lost in all
    too_few: bool  # to tell it from chance
    rounds: tuple[int, ...]  # the costliest first


class Leaks(Struct, frozen=True):
    scope: Scope
    leaks: tuple[Leak, ...]  # the costliest first, and those with too few hands last
    reviewed: int
    hands: int  # with a decision that the coach may be able to judge
    reviewing: bool
