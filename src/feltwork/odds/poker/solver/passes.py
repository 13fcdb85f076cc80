"""Runs a pass over a board and all that follow it, on some threads."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import pairwise

import numpy as np

from feltwork.odds.poker.equity.tables import Array
from feltwork.odds.poker.solver.arrays import Flow, Game, Pass
from feltwork.odds.poker.solver.boards import Boards
from feltwork.odds.poker.solver.layout import Layout
from feltwork.odds.poker.solver.space import Space, new_space, zeros
from feltwork.odds.poker.solver.spot import RIVER
from feltwork.odds.poker.solver.streets import close_street, open_street, play_rivers, play_turns, start_flow

# The next cards go in groups, each with sums of its own, which are added in a fixed order. The groups depend
# on the size of the spot alone, so the result does not depend on the threads.
_GROUPS = (1, 2, 4, 8, 16, 24, 48)
_WEIGHTS_IN_A_GROUP = 400_000  # fewer would not repay a call


class Passes:
    def __init__(self, boards: Boards, layout: Layout, weights: int, workers: int) -> None:
        self._streets: list[int] = (boards.list["size"] - 3).tolist()  # by board
        self._street = street = self._streets[0]
        played = sorted(set(self._streets))  # a flop may lead straight to its rivers
        self._after = dict(pairwise(played))
        most = 1 if street == RIVER else max(1, weights // _WEIGHTS_IN_A_GROUP)
        self._groups = max(count for count in _GROUPS if count <= most)
        # By thread and street. The first thread is the caller's.
        self._spaces = [
            {at: new_space(boards, layout, at) for at in played[bool(thread) :]}
            for thread in range(min(workers, self._groups))
        ]
        size = max((len(space.flow.values) for space in list(self._spaces[0].values())[1:2]), default=0)
        self._sums = zeros(self._groups * size).reshape(self._groups, size)
        self._pool = ThreadPoolExecutor(len(self._spaces), "solver")
        self.helpers_seconds = 0.0  # of CPU, in threads other than the caller's

    @property
    def bytes(self) -> int:
        return int(self._sums.nbytes) + sum(one.bytes for spaces in self._spaces for one in spaces.values())

    def run(self, game: Game, job: Pass, reach: Array, board: int = 0, round: int = 0) -> Space:
        """From the start of a round, to which the rival comes with `reach`. The space has the values."""
        street = self._streets[board]
        space = flow, rows = self._spaces[0][street]
        start_flow(flow, round, reach)
        if street == RIVER:
            play_rivers(game, job, board, board + 1, flow, rows)
        else:
            below = self._spaces[0][self._after[street]].flow
            open_street(game, job, board, flow, rows, below)
            first, last = int(game.boards["first_child"][board]), int(game.boards["last_child"][board])
            if street == self._street:
                self._share_out(game, job, first, last, below)
            else:
                play_rivers(game, job, first, last, *self._spaces[0][RIVER])
            close_street(game, job, board, flow, rows, below)
        return space

    def _share_out(self, game: Game, job: Pass, first: int, last: int, below: Flow) -> None:
        bounds = [first + (last - first) * group // self._groups for group in range(self._groups + 1)]
        groups = iter(list(zip(bounds, bounds[1:], self._sums, strict=False)))
        own, *others = self._spaces
        helpers = [self._pool.submit(self._play, game, job, below, groups, spaces) for spaces in others]
        try:
            self._play(game, job, below, groups, own)
        finally:
            wait(helpers)  # even after Ctrl+C, so that no two passes overlap
        self.helpers_seconds += sum(helper.result() for helper in helpers)
        np.sum(self._sums, axis=0, out=below.values)

    def _play(
        self,
        game: Game,
        job: Pass,
        below: Flow,
        groups: Iterator[tuple[int, int, Array]],
        spaces: dict[int, Space],
    ) -> float:
        started = time.thread_time()
        for first, last, values in groups:
            values.fill(0)
            flow = Flow(below.rounds, below.reach, values, below.hands)
            if self._after[self._street] < RIVER:
                play_turns(game, job, first, last, flow, spaces[1].rows, *spaces[RIVER])
            else:
                play_rivers(game, job, first, last, flow, spaces[RIVER].rows)
        return time.thread_time() - started
