"""Reads a hand: each move narrows a player's range to the hands that would have made it."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from feltwork.strategy.poker.ranges import Floats, above, best, normalized
from feltwork.strategy.poker.situation import Choice, Situation
from feltwork.strategy.thumb.shares import STAY, WAGERS, Strategy, Wager

_WHIMS = 0.05  # how often a move says nothing
_SLOW_PLAYS = 0.2  # how often others only check or call where these rules would wager
_BEST_FEW = 0.005  # even a range that seems to hold nothing good has its best hands
_WAGERS_READ = 6  # of one betting round; a longer war of raises tells no more


class Dealing(Hashable, Protocol):
    """The cards' part in a game."""

    def first_ranges(self, players: int) -> Sequence[Floats]: ...

    def carried(self, held: Floats, player: int, spot: Situation) -> Floats:
        """A range from the betting round before, in this one."""

    def strategy(
        self, spot: Situation, ranges: Sequence[Floats], faced: Choice | None, also: tuple[int, ...]
    ) -> Strategy: ...


class Read(NamedTuple):
    played: Floats  # the range that these rules would hold; they balance their bets and calls within it
    suspected: Floats  # the range as the others take it to be


def telling(past: Sequence[Choice]) -> tuple[Choice, ...]:
    return tuple([one for one in past if one.move != "fold" and len(one.situation.wagers) <= _WAGERS_READ])


@lru_cache(maxsize=256)
def strategy(dealing: Dealing, past: tuple[Choice, ...], spot: Situation, also: tuple[int, ...]) -> Strategy:
    held = reads(dealing, past, spot)
    ranges = [read.played if player == spot.actor else read.suspected for player, read in enumerate(held)]
    wagers = [one for one in past if one.total and one.situation.street == spot.street]
    return dealing.strategy(spot, ranges, wagers[-1] if wagers else None, also)


def reads(dealing: Dealing, past: tuple[Choice, ...], spot: Situation) -> Sequence[Read]:
    """By player."""
    held = (
        _reads(dealing, past)
        if past
        else [Read(*[one] * 2) for one in dealing.first_ranges(len(spot.stacks))]
    )
    if spot.street == (past[-1].situation.street if past else 0):
        return held
    return [
        Read(*[normalized(dealing.carried(weights, player, spot)) for weights in read])
        for player, read in enumerate(held)
    ]


@lru_cache(maxsize=256)
def _reads(dealing: Dealing, past: tuple[Choice, ...]) -> Sequence[Read]:
    """A later move of the hand finds the earlier ones' work in the cache."""
    (spot, _, total), before = past[-1], past[:-1]
    held, found = list(reads(dealing, before, spot)), strategy(dealing, before, spot, ())
    if total and total not in found.totals:
        found = strategy(dealing, before, spot, (total,))
    played, suspected = held[spot.actor]
    wagers = found.shares[WAGERS:].sum(axis=0)
    if total in found.wagers:
        suspected = _after_wager(suspected, found.wagers[total], spot.size_of(total))
    else:
        likely = wagers if total else found.shares[STAY] + _SLOW_PLAYS * wagers
        suspected = normalized(suspected * (likely + _WHIMS * float(suspected @ likely) + 1e-3))
    made = found.shares[WAGERS + found.totals.index(total) if total else STAY]
    held[spot.actor] = Read(normalized(played * made + 1e-4 * suspected), suspected)
    return held


def _after_wager(held: Floats, wager: Wager, pots: float) -> Floats:
    """A bet of b into p holds at most b / (p + 2b) bluffs, whatever went before."""
    value = held * np.maximum(above(wager.lead, 0, 0.03), best(wager.lead, held, _BEST_FEW))
    rest = held - value
    ratio = pots / (1 + pots)
    bluffs = min(ratio * value.sum(), rest.sum())
    # Most are the hands that bluff best. Some are any hand, the more so in a big bet or a crowd.
    wild = min(1, 0.1 + 0.4 * ratio**2 + wager.crowding)
    chosen = (1 - wild) * best(wager.promise, rest, bluffs) + wild * bluffs / (rest.sum() + 1e-12)
    return normalized(value + rest * chosen)
