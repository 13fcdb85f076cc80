"""What the equity calculator is asked, and what it answers."""

from msgspec import Struct


class EquityGame(Struct, frozen=True):
    """One that the calculator knows."""

    name: str
    title: str
    hand_size: int
    board_size: int  # 0 in stud, where a hand may be given in part
    deck: tuple[str, ...]


class EquityRequest(Struct, frozen=True, forbid_unknown_fields=True):
    hands: tuple[str, ...]
    board: str = ""
    dead: str = ""
    game: str = "holdem"
    deals: int | None = None
    exact: bool = False
    seed: int | None = None


class Equity(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Each list has an entry for each hand, in the order in which they were given."""

    equity: list[float]  # the share of the pot, with ties split
    exact: bool
    standard_error: float  # the largest of `standard_errors`; 0 if exact
    cpu_seconds: float  # of the sum alone, on all threads
    win: list[float]  # how often it takes the whole pot; in a split game, scoops
    tie: list[float]  # how often it shares it
    standard_errors: list[float]
    combinations: list[int]  # how many hands its range holds, beside the known cards
    deals: int  # counted or sampled: all hands and a whole board make one
    text: str  # whether it is exact, and from how many deals
    deals_per_cpu_second: float | None = None  # if sampled
    seed: int | None = None  # likewise
    high: list[float] | None = None  # in a split game, the part of `equity` that the high hand wins
    low: list[float] | None = None  # and the rest


class AllInChances(Struct, frozen=True):
    number: int  # of the round
    events: list[dict[int, int]]  # after each, every seat's percentage, if an all-in's board is being dealt


class RangeRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """A range as text, and a change to make to it."""

    text: str
    add: tuple[str, ...] = ()  # cells of the grid, such as AKs
    remove: tuple[str, ...] = ()


class RangeGrid(Struct, frozen=True):
    text: str  # in its shortest spelling
    cells: dict[str, float]  # how much of each class it holds, above 0 and up to 1
    share: float  # of all hands
    words: str  # "34 combinations, 2.6% of all hands"
