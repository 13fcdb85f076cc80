"""The Independent Chip Model: what stacks are worth in a tournament's prizes."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np

from feltwork.strategy.poker.ranges import Floats, Indexes


def worth(stacks: Floats, prizes: tuple[int, ...]) -> Floats:
    """By outcome and player. Each place goes to one of those left, with chances as their chips."""
    if not prizes:
        return stacks
    stacks = stacks + 1e-9  # so that whoever has none comes last
    total, chances = np.zeros_like(stacks), np.ones((len(stacks), 1))
    for place, prize in enumerate(prizes):
        unplaced, came_from = _placings(stacks.shape[1], place)
        chips = stacks[:, None, :] * unplaced
        takes = chips * (chances / chips.sum(axis=2))[:, :, None]
        total += prize * takes.sum(axis=1)
        chances = takes.reshape(len(stacks), -1)[:, came_from].sum(axis=2)
    return total


def shares(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    """Each player's part of the prizes, from 0 to 1."""
    parts: list[float] = (worth(np.array([stacks], float), tuple(prizes))[0] / sum(prizes)).tolist()
    return parts


@cache
def _placings(players: int, placed: int) -> tuple[Floats, Indexes]:
    """For each set of so many players, who is not in it; and for each set of one more, the ways into it."""
    sets = {group: number for number, group in enumerate(combinations(range(players), placed))}
    came_from = [
        [sets[group[:at] + group[at + 1 :]] * players + player for at, player in enumerate(group)]
        for group in combinations(range(players), placed + 1)
    ]
    return np.array([[float(player not in group) for player in range(players)] for group in sets]), np.array(
        came_from
    )
