"""The working space of a pass, which is small beside the regrets and strategies."""

from typing import NamedTuple

import numpy as np

from feltwork.odds.poker.equity.tables import Array
from feltwork.odds.poker.solver.arrays import SUMS_START, Flow, Rows
from feltwork.odds.poker.solver.boards import Boards
from feltwork.odds.poker.solver.layout import Layout
from feltwork.odds.poker.solver.spot import RIVER
from feltwork.odds.poker.solver.streets import BATCH
from feltwork.odds.vectors import LANES


class Space(NamedTuple):
    """One thread's, for one street."""

    flow: Flow  # into the street
    rows: Rows

    @property
    def bytes(self) -> int:
        return sum(part.nbytes for part in (*self.flow, *self.rows) if isinstance(part, np.ndarray))


def new_space(boards: Boards, layout: Layout, street: int) -> Space:
    ends, hands = layout.end_counts[street], boards.padding + 1
    starts = -(-len(ends) // LANES) * LANES
    flow = Flow(np.zeros(1 + len(ends), np.int64), zeros(starts * hands), zeros(starts * hands), hands)
    count = (
        1
        + starts
        + -(-(min(max(BATCH, *ends), sum(ends)) if street == RIVER else sum(ends)) // LANES) * LANES
    )
    width = int(boards.list["width"].max())
    stride = width | LANES  # an odd number of cache lines, or the rows would push each other out of the cache
    reach, values, facing = [zeros(count * stride) for _ in range(3)]
    worth, following = np.zeros((3, count), np.float32), np.zeros(count, np.int64)
    return Space(
        flow, Rows(stride, reach, values, facing, worth, following, zeros((SUMS_START + 3 * width) * LANES))
    )


def zeros(count: int) -> Array:
    """Floats that start on a cache line, so that no vector lies across two."""
    room = np.zeros(count + LANES, np.float32)
    start = -room.ctypes.data % (4 * LANES) // 4
    return room[start : start + count]
