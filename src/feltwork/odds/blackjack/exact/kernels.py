"""The three loops in which the solver spends its time. `counts` and `following` are from `draws`.

A set of cards that the shoe cannot supply gets a meaningless value, and a chance of exactly 0.
"""

import numpy as np

from feltwork.odds.blackjack.exact.draws import Floats, Ints
from feltwork.odds.compiling import inlined, kernel

# What the player does with a hand.
STAND, HIT, BEST = 0, 1, 2
# Shoes are worked on side by side: enough to fill the vector units, few enough for the first cache.
_LANES = 64
_DEPTHS = 22


@kernel
def expected_scores(
    steps: Ints, orders: Floats, shoe: Floats, counts: Ints, sets: Ints, scores: Floats, rows: Ints
) -> Floats:
    """For each `i`, the mean of `scores[rows[i], dealer's ending]` once `sets[i]` has left the shoe.

    A dealer who busts scores 0.
    """
    expected = np.zeros(len(sets))
    left, shares = np.zeros((10, _LANES)), np.zeros((_DEPTHS, _LANES))
    runs, endings = np.zeros((_DEPTHS, _LANES)), np.zeros((scores.shape[1], _LANES))
    deepest, lowest = 0, scores.shape[1]
    for node in range(len(steps)):
        if orders[node]:
            deepest, lowest = max(deepest, steps[node, 0]), min(lowest, steps[node, 3])
    for first in range(0, len(sets), _LANES):
        width = min(_LANES, len(sets) - first)
        _fill_lanes(shoe, counts, sets[first : first + width], deepest, left, shares)
        _walk(steps, orders, left, shares, runs, endings)
        for ending in range(lowest, scores.shape[1]):
            for lane in range(width):
                expected[first + lane] += endings[ending, lane] * scores[rows[first + lane], ending]
                endings[ending, lane] = 0.0
    return expected


@inlined
def _fill_lanes(shoe: Floats, counts: Ints, sets: Ints, deepest: int, left: Floats, shares: Floats) -> None:
    """`left` gets each lane's shoe, and `shares[n]` the chance of any one card of it once `n` are drawn."""
    sizes = shares[-1]  # no dealer draws so many
    for lane in range(len(sets)):
        size = 0
        for rank in range(10):
            copies = shoe[rank] - counts[sets[lane], rank]
            left[rank, lane] = copies
            size += copies
        sizes[lane] = size
    for depth in range(deepest):
        for lane in range(len(sets)):
            shares[depth, lane] = 1 / max(sizes[lane] - depth, 1.0)


@inlined
def _walk(steps: Ints, orders: Floats, left: Floats, shares: Floats, runs: Floats, endings: Floats) -> None:
    """Add each node's chance to its ending. `runs[n]` is that of its first `n` cards and then any one."""
    for lane in range(_LANES):
        runs[0, lane] = shares[0, lane]
        endings[steps[0, 3], lane] += orders[0]
    for node in range(1, len(steps)):
        depth, rank, taken, ending = steps[node, 0], steps[node, 1], steps[node, 2], steps[node, 3]
        weight = orders[node]
        if weight:
            for lane in range(_LANES):
                endings[ending, lane] += weight * runs[depth - 1, lane] * (left[rank, lane] - taken)
        if node + 1 < len(steps) and steps[node + 1, 0] > depth:  # most nodes lead to no other
            for lane in range(_LANES):
                runs[depth, lane] = runs[depth - 1, lane] * (left[rank, lane] - taken) * shares[depth, lane]


@kernel
def draw_values(shoe: Floats, counts: Ints, following: Ints, stand: Floats, policy: Ints) -> Floats:
    """For each set, in two rows: the value of one card and then the policy; of one card and no more."""
    sets = len(stand)
    values, played = np.zeros((2, sets)), np.zeros(sets)
    for here in range(sets - 1, -1, -1):
        play_on, one_card, size = 0.0, 0.0, 0
        for rank in range(10):
            copies, there = shoe[rank] - counts[here, rank], following[here, rank]
            size += copies
            play_on += copies * (played[there] if there < sets else -1.0)
            one_card += copies * (stand[there] if there < sets else -1.0)
        hit = play_on / max(size, 1)
        values[0, here], values[1, here] = hit, one_card / max(size, 1)
        hits = policy[here] == HIT or (policy[here] == BEST and hit > stand[here])
        played[here] = hit if hits else stand[here]
    return values


@kernel
def spread(shoe: Floats, counts: Ints, following: Ints, weights: Floats, policy: Ints) -> None:
    """Pass the weight of each set that hits on to the sets that it leads to. What busts is dropped."""
    cards = 0
    for rank in range(10):
        cards += shoe[rank]
    for here in range(len(weights)):
        if weights[here] and policy[here] == HIT:
            size = cards
            for rank in range(10):
                size -= counts[here, rank]
            for rank in range(10):
                if following[here, rank] < len(weights):
                    copies = shoe[rank] - counts[here, rank]
                    weights[following[here, rank]] += weights[here] * copies / max(size, 1)
