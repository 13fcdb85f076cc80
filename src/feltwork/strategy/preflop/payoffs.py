"""What each hand wins at the ends of a tree, against the hands with which the others get there."""

from collections import defaultdict
from functools import cache, partial
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from feltwork.strategy.poker.hands import holdem_hands
from feltwork.strategy.poker.ranges import Floats, Indexes
from feltwork.strategy.poker.replay import Prizes
from feltwork.strategy.poker.starting import ORDER
from feltwork.strategy.preflop.flops import IMPLIED, depth_factor, equity_among, implied_among, position_share
from feltwork.strategy.preflop.outcomes import Outcomes
from feltwork.strategy.preflop.tree import End, Tree

Rows = NDArray[np.float32]  # by a row of the tree, and by the hands' names in `ORDER`

NAMES = len(ORDER)


class _Result(NamedTuple):
    """One player's part in one end."""

    end: int
    player: int
    row: int
    rivals: list[int]  # the rows of the others who show down, the largest stake first
    # Their numbers: having beaten none of them, the first, and so on. After a fold, it is
    # instead each one's win.
    outcomes: list[int]
    depth: float = 0
    position: float = 0


class _Batch(NamedTuple):
    """The results with the same number of rivals and of outcomes."""

    ends: Indexes
    rows: Indexes
    cells: Indexes  # those rows' places in a flat array
    rivals: Indexes  # by rival and result, as places in `_showing`
    worths: Rows  # by outcome and result
    depths: Rows
    positions: Rows


class _Showdowns(NamedTuple):
    """By a row that shows down, and by the name that meets it."""

    held: Rows
    beaten: Rows
    losing: Rows
    odds_against: Rows
    paid: Rows  # in pots, to that row when it wins


class Payoffs:
    """In chips won in the whole hand. With prizes, in as many chips as are worth the same to that player."""

    def __init__(self, tree: Tree, prizes: Prizes) -> None:
        self._came_by = np.array([list(end.came_by.values()) for end in tree.ends]).T
        outcomes = Outcomes(tree.decisions[()].round, prizes)
        alike = defaultdict(list)
        for number, end in enumerate(tree.ends):
            for player in end.players:
                result = _result(number, end, player, outcomes)
                alike[len(result.rivals), len(result.outcomes)].append(result)
        gains = outcomes.gains()
        shown = {row for results in alike.values() for result in results for row in result.rivals}
        self._showing = np.array(sorted(shown), np.intp)
        self._batches = [self._batch(results, gains) for results in alike.values()]

    def values(self, reach: Rows) -> tuple[Rows, Rows]:
        """By row: what its ends win, times the chance that the others get there; and its own chance."""
        meets, beats, pays = _matchups()
        met = reach @ meets
        together = met[self._came_by].prod(axis=0)
        shown = reach[self._showing]
        beaten = shown @ beats
        losing = met[self._showing] - beaten
        showdowns = _Showdowns(shown, beaten, losing, losing / beaten, shown @ pays / losing)
        values = np.zeros_like(reach)
        for batch in self._batches:
            won = _winnings(batch, showdowns) * together[batch.ends] / met[batch.rows]
            np.add.at(values.ravel(), batch.cells, won.ravel())
        return values, met

    def _batch(self, results: list[_Result], gains: Floats) -> _Batch:
        ends, players, rows, rivals, outcomes, depths, positions = map(np.array, zip(*results, strict=True))
        return _Batch(
            ends,
            rows,
            cells_of(rows),
            np.searchsorted(self._showing, rivals.T),
            *[
                np.asarray(one[..., None], np.float32)
                for one in (gains[outcomes.T, players], depths, positions)
            ],
        )


def cells_of(rows: Indexes) -> Indexes:
    """`np.add.at` is much the quickest on a flat array."""
    return (rows[:, None] * NAMES + np.arange(NAMES)).ravel()


def _winnings(batch: _Batch, showdowns: _Showdowns) -> Rows:
    won, rivals = batch.worths[0], len(batch.rivals)
    if not rivals:
        return np.asarray(won)
    if rivals == len(batch.worths):
        return _watched(batch, showdowns)
    odds = np.zeros(NAMES, np.float32)
    for count, (rival, step) in enumerate(zip(batch.rivals, np.diff(batch.worths, axis=0), strict=True), 1):
        odds = odds + showdowns.odds_against[rival]
        equity = equity_among(odds, count)
        won = won + step * equity
    lost = (1 - equity) * showdowns.paid[batch.rivals].sum(axis=0) / rivals**2
    later = equity * implied_among(rivals) - lost + batch.positions
    return np.asarray(won + (batch.worths[-1] - batch.worths[0]) * batch.depths * later)


def _watched(batch: _Batch, showdowns: _Showdowns) -> Rows:
    """For a player who has folded, by how the others' whole ranges fare against each other."""
    held = showdowns.held[batch.rivals] * holdem_hands().counts.astype(np.float32)
    wins, losses = [
        np.einsum("arn,brn->abr", held, one[batch.rivals]) for one in (showdowns.beaten, showdowns.losing)
    ]
    chances = 1 / (losses / wins).sum(axis=1)[:, :, None]
    return np.asarray((chances * batch.worths).sum(axis=0) / chances.sum(axis=0))


def _result(number: int, end: End, player: int, outcomes: Outcomes) -> _Result:
    round, own = end.round, end.round.players[player]
    rivals = [one.seat for one in sorted(round.still_in, key=lambda one: -one.live) if one is not own]
    result, rows = partial(_Result, number, player, end.came_by[player]), [end.came_by[one] for one in rivals]
    if not end.is_shown_down:
        return result([], [outcomes.number(round, [[*rivals, player]])])
    if own.folded:
        return result(rows, [outcomes.number(round, [[winner, *rivals]]) for winner in rivals])
    beaten = [outcomes.number(round, rankings) for rankings in _rankings(player, rivals)]
    return result(rows, beaten, depth_factor(round, own), position_share(round, own))


def _rankings(player: int, rivals: list[int]) -> list[list[list[int]]]:
    """By how many of the first rivals the player beats. With two rivals, these are all that there are."""
    found: list[list[list[int]]] = [[] for _ in range(len(rivals) + 1)]
    for order in {tuple(rivals), tuple(rivals[::-1])}:
        for place in range(len(rivals) + 1):
            beaten = len(list(takewhile(order[place:].__contains__, rivals)))
            found[beaten].append([*order[:place], player, *order[place:]])
    return found


@cache
def _matchups() -> tuple[Rows, Rows, Rows]:
    """By a rival's name and one's own: the chance of meeting, of beating it, and what losing to it costs."""
    hands = holdem_hands()
    meets, beats = hands.meets.T, hands.beats.T
    pays = (meets - beats) * IMPLIED[:, None]
    return meets.astype(np.float32, "C"), beats.astype(np.float32, "C"), pays.astype(np.float32, "C")
