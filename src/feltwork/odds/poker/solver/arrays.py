"""What the solver's kernels are given."""

from typing import NamedTuple

import numpy as np

from feltwork.odds.poker.equity.tables import Array

# What a pass does for its player: learn from the rival's latest strategy, or meet the rival's average
# strategy with the player's own, or with a best response.
LEARN, FOLLOW, RESPOND = range(3)
NONE = -1  # in place of an end or a round
SUMS_START = 6  # a showdown's running sums follow so many zeros
LOCK = np.dtype([("board", "i8"), ("decision", "i8"), ("first", "i8")])


class Pass(NamedTuple):
    player: int
    task: int
    # For learning.
    keep_gains: float = 1.0  # the share of each positive regret that is kept
    keep_losses: float = 1.0
    weight: float = 0.0  # of the rival's latest strategy in their average
    rounding: int = 0  # of regrets; it changes from pass to pass, so that small gains add up


class Game(NamedTuple):
    rounds: Array
    ends: Array
    decisions: Array
    moves: Array
    boards: Array
    hands: Array
    exchanged: Array  # by player, exchange of suits and hand
    locks: Array
    locked: Array  # for each lock, 1 for each hand that it holds
    # By board, player and decision; within that, by sixteen hands, move and hand.
    regrets: Array  # the upper 16 bits of each
    average: Array


class Flow(NamedTuple):
    """What goes between two streets. A hand has sixteen rounds together, so boards can sort their hands."""

    rounds: Array  # those that the rival comes to: first their count, and then their numbers
    reach: Array  # the rival's weights
    values: Array  # the player's
    hands: int  # in each block, padding included


class Rows(NamedTuple):
    """A street's working space: a row for folds, one for each round's start, and one for each end."""

    stride: int
    reach: Array  # by the rival's hands
    values: Array  # by the player's
    facing: Array  # by the player's hands, the rival's weight that each can meet
    worth: Array  # by row, its end's `any`, `weaker` and `no_stronger`
    next: Array  # by row, the round that follows its end
    sums: Array
