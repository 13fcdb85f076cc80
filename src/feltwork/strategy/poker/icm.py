"""The Independent Chip Model: what stacks are worth in a tournament's prizes.

Each place goes to one of those left, with chances as their chips. That is a race in which each player
finishes after a random time, at a rate of their chips. Summing over the time, and not over the orders of
finishing, is right to twelve digits, and quick for a field of any size.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce

import numpy as np

from feltwork.strategy.poker.ranges import Floats

_CRUMB = 1e-9  # so that whoever has no chips comes last
_SURE = 36  # after so many times a player's mean time, they have finished


def worth(stacks: Floats, prizes: Sequence[int], others: Sequence[int] = ()) -> Floats:
    """By outcome and player. `others` are the stacks of the rest of the field, alike in every outcome."""
    if not prizes:
        return stacks
    stacks = stacks + _CRUMB
    everyone = np.hstack([stacks, np.tile(others, (len(stacks), 1)) + _CRUMB])
    times, steps = _times(everyone, len(prizes))
    paid = _behind_the_field(tuple(prizes), tuple(others), tuple(times))
    rates = stacks.T[:, :, None] * times
    return np.asarray((_each_behind_the_rest(paid, -np.expm1(-rates)) * rates * np.exp(-rates) @ steps).T)


def shares(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    """Each player's part of the prizes, from 0 to 1."""
    parts: list[float] = (worth(np.array([stacks], float), prizes)[0] / sum(prizes)).tolist()
    return parts


def _times(stacks: Floats, places: int) -> tuple[Floats, Floats]:
    """Until the last prize is gone, and the steps between their logarithms. The early ones lie far apart."""
    total, last_paid = np.ceil(stacks.sum(axis=1).max()), np.sort(stacks)[:, -places:].min()
    step = 0.8 / (10 + places) ** 0.5
    even = np.arange(-3.5, np.log(_SURE * total / last_paid) + step, step)
    return np.exp(even - np.exp(-even)) / total, step * (1 + np.exp(-even))


@lru_cache(maxsize=16)
def _behind_the_field(prizes: tuple[int, ...], field: tuple[int, ...], times: tuple[float, ...]) -> Floats:
    """A solver asks again for each amount that can be bet."""
    return reduce(_behind, -np.expm1(-np.outer(field, times)), np.array(prizes, float)[:, None, None])


def _behind(paid: Floats, finished: Floats) -> Floats:
    """`paid` is the prize by how many are ahead, outcome and time. One more is ahead with this chance."""
    return np.asarray(paid + finished * np.diff(paid, axis=0, append=0))


def _each_behind_the_rest(paid: Floats, finished: Floats) -> Floats:
    """By player, outcome and time. Halving the players lets each half share the other's sums."""
    paid = paid[: len(finished)]
    if len(finished) == 1:
        return np.broadcast_to(paid, finished.shape)
    halves = np.array_split(finished, 2)
    return np.concatenate(
        [_each_behind_the_rest(reduce(_behind, halves[1 - at], paid), halves[at]) for at in (0, 1)]
    )
