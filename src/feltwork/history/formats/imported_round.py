"""A round as a file tells it."""

import re
from collections.abc import Callable, Mapping
from typing import TypeAlias

from msgspec import Struct

from feltwork.cards import Card
from feltwork.chips import Chips
from feltwork.history.lines import Ending
from feltwork.protocol import Hand

MOST_CARDS = 22  # in one hand: twenty-one aces, and the card that busts them

# A row's cells, by the names of their columns.
Cells: TypeAlias = Mapping[str, str]


class Entry(Struct, frozen=True, gc=False):
    game: str
    outcome: str
    ending: Ending
    finished_at: int | None = None
    staked: Chips = 0
    net: Chips = 0
    unit: str | None = None


class Tail(Struct, frozen=True):
    """The last columns, which older files lack, and whose cells have no fixed ending."""

    columns: tuple[str, ...]
    may_be_cut: Callable[[Cells], bool]  # if the file lacks the last of them
    ending: re.Pattern[str]  # of the last of them


class Layout(Struct, frozen=True):
    """One kind of file."""

    columns: tuple[str, ...]  # in the order that holds when there is no header
    optional: frozenset[str]
    read: Callable[[Cells], Entry]  # raises `InputError`
    ending: re.Pattern[str]  # of the last cell in a row that is whole
    earlier_names: tuple[tuple[str, str], ...] = ()  # a column's former name, and its present one
    tail: Tail | None = None  # `ending` is then that of the cell before them


def scored_hand(cards: tuple[Card, ...], score: int) -> Hand:
    """A blackjack hand with the score that was recorded, be it right or wrong."""
    return Hand(cards, str(score), score, bust=score > 21)
