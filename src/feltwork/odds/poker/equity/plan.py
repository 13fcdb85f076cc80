"""What the exact and the sampled method have in common: batches of work, which tally who wins."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from feltwork.games.poker.state import Cards
from feltwork.odds.poker.equity.question import Question
from feltwork.odds.poker.equity.tables import NUMBERS, Array, tables


class Figures(NamedTuple):
    """By player, as in an `Equity`."""

    equity: list[float]
    win: list[float]
    tie: list[float]
    standard_errors: list[float]
    high: list[float] | None = None
    low: list[float] | None = None


def _from_winners(wins: Array) -> Figures:
    """A kernel's tally has a row for each set of winners: its weight, and if sampled its sum of squares."""
    players = len(wins).bit_length() - 1
    among = np.arange(1, len(wins)) >> np.arange(players)[:, None] & 1
    winners, total = among.sum(axis=0), wins[1:, 0].sum()
    part, chance = among / winners, wins[1:, 0] / total
    share = (part * chance).sum(axis=1)
    alone, tied = [(among * chance * kind).sum(axis=1) for kind in (winners == 1, winners > 1)]
    error = np.sqrt(((part - share[:, None]) ** 2 * wins[1:, 1]).sum(axis=1)) / total
    return Figures(share.tolist(), alone.tolist(), tied.tolist(), error.tolist())


class Plan(NamedTuple):
    batches: Iterable[Callable[[], Array]]  # each returns a tally
    size: int  # in batches
    deals: int
    figures: Callable[[Array], Figures] = _from_winners  # from the sum of the tallies


def tables_for(question: Question) -> Array:
    return tables(question.game == "omaha")


def numbered(hands: Sequence[Cards]) -> Array:
    return np.array([[NUMBERS[card] for card in hand] for hand in hands], np.uint8)


def masks_of(hands: Array) -> Array:
    """A bit for each card of each hand."""
    masks: Array = (np.uint64(1) << hands).sum(axis=-1)
    return masks
