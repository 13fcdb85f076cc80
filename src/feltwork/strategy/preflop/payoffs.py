"""What each hand wins at the ends of a tree, against the hands with which the others get there."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from feltwork.chips import CHIP, Chips
from feltwork.games.poker import Round
from feltwork.games.poker.pots import build_pots
from feltwork.strategy.poker.hands import holdem_hands
from feltwork.strategy.poker.icm import worth
from feltwork.strategy.poker.ranges import Floats, Indexes
from feltwork.strategy.poker.starting import ORDER
from feltwork.strategy.preflop.betting import standing
from feltwork.strategy.preflop.flops import IMPLIED, depth_factor, equity_among, implied_among, position_share
from feltwork.strategy.preflop.tree import End, Tree

Rows = NDArray[np.float32]  # by a row of the tree, and by the hands' names in `ORDER`

NAMES = len(ORDER)


class _Result(NamedTuple):
    """One player's part in one end."""

    end: int
    player: int
    row: int
    rivals: list[int]  # the rows of those whom the player must beat, the largest stake first
    outcomes: list[int]  # as places in a list of stacks: having beaten none of them, the first, and so on
    depth: float = 0
    position: float = 0


class _Batch(NamedTuple):
    """The results with the same number of rivals."""

    ends: Indexes
    rows: Indexes
    cells: Indexes  # those rows' places in a flat array
    rivals: Indexes  # by rival and result, as places in `_showing`
    least: Rows
    steps: Rows  # what it adds to beat each further rival
    later: Rows  # what a whole pot of later bets is worth
    position: Rows


class Payoffs:
    """In chips won in the whole hand. With prizes, in as many chips as are worth the same to that player."""

    def __init__(self, tree: Tree, prizes: tuple[Chips, ...]) -> None:
        self._came_by = np.array([list(end.came_by.values()) for end in tree.ends]).T
        outcomes: dict[tuple[Chips, ...], int] = {}
        by_rivals = defaultdict(list)
        for number, end in enumerate(tree.ends):
            for player in end.players:
                result = _result(number, end, player, outcomes)
                by_rivals[len(result.rivals)].append(result)
        opening = np.array(tree.decisions[()].round.opening_stacks, float) / CHIP
        gains = _gains(opening, np.array(list(outcomes), float) / CHIP, prizes)
        shown = {row for results in by_rivals.values() for result in results for row in result.rivals}
        self._showing = np.array(sorted(shown), np.intp)
        self._batches = [self._batch(results, gains) for results in by_rivals.values()]

    def values(self, reach: Rows) -> tuple[Rows, Rows]:
        """By row: what its ends win, times the chance that the others get there; and its own chance."""
        meets, beats, pays = _matchups()
        met = reach @ meets
        together = met[self._came_by].prod(axis=0)
        shown = reach[self._showing]
        beaten = shown @ beats
        losing = met[self._showing] - beaten
        odds_against, paid = losing / beaten, shown @ pays / losing
        values = np.zeros_like(reach)
        for batch in self._batches:
            won = _winnings(batch, odds_against, paid) * together[batch.ends] / met[batch.rows]
            np.add.at(values.ravel(), batch.cells, won.ravel())
        return values, met

    def _batch(self, results: list[_Result], gains: Floats) -> _Batch:
        ends, players, rows, rivals, outcomes, depths, positions = map(np.array, zip(*results, strict=True))
        worths = gains[outcomes.T, players][:, :, None].astype(np.float32)
        later = (worths[-1] - worths[0]) * depths[:, None].astype(np.float32)
        return _Batch(
            ends,
            rows,
            cells_of(rows),
            np.searchsorted(self._showing, rivals.T),
            worths[0],
            np.diff(worths, axis=0),
            later,
            positions[:, None].astype(np.float32),
        )


def cells_of(rows: Indexes) -> Indexes:
    """`np.add.at` is much the quickest on a flat array."""
    return (rows[:, None] * NAMES + np.arange(NAMES)).ravel()


def _winnings(batch: _Batch, odds_against: Rows, paid: Rows) -> Rows:
    won, rivals = batch.least, len(batch.rivals)
    if not rivals:
        return won
    odds = np.zeros(NAMES, np.float32)
    for count, (rival, step) in enumerate(zip(batch.rivals, batch.steps, strict=True), 1):
        odds = odds + odds_against[rival]
        equity = equity_among(odds, count)
        won = won + step * equity
    lost = (1 - equity) * paid[batch.rivals].sum(axis=0) / rivals**2
    return won + batch.later * (equity * implied_among(rivals) - lost + batch.position)


def _result(number: int, end: End, player: int, outcomes: dict[tuple[Chips, ...], int]) -> _Result:
    round, own = end.round, end.round.players[player]
    by_stake = sorted(standing(round), key=lambda one: -one.live)
    rivals = [rival.seat for rival in by_stake if rival is not own]
    if own.folded or not rivals:
        rankings = [[*rivals, player]]
    else:
        rankings = [[*rivals, player], *([rival, player] for rival in rivals[1:]), [player]]
    places = [
        outcomes.setdefault(_stacks_after(round, [*ranking, *rivals]), len(outcomes)) for ranking in rankings
    ]
    if len(places) == 1:
        return _Result(number, player, end.came_by[player], [], places)
    rows = [end.came_by[rival] for rival in rivals]
    return _Result(
        number,
        player,
        end.came_by[player],
        rows,
        places,
        depth_factor(round, own),
        position_share(round, own),
    )


def _stacks_after(round: Round, ranking: Sequence[int]) -> tuple[Chips, ...]:
    players = list(round.players.values())
    stacks = [player.opening - player.staked for player in players]
    for pot in build_pots(players):
        stacks[min(pot.seats, key=ranking.index)] += pot.amount
    return tuple(stacks)


def _gains(opening: Floats, stacks: Floats, prizes: tuple[Chips, ...]) -> Floats:
    """By outcome and player."""
    if not prizes:
        return stacks - opening
    one_more = (
        np.eye(len(opening)) - (1 - np.eye(len(opening))) * opening / (opening.sum() - opening)[:, None]
    )
    before, *nudged = worth(np.vstack([opening, opening + one_more / 2]), prizes)
    gains: Floats = (worth(stacks, prizes) - before) / (2 * (np.diagonal(nudged) - before))
    return gains


@cache
def _matchups() -> tuple[Rows, Rows, Rows]:
    """By a rival's name and one's own: the chance of meeting, of beating it, and what losing to it costs."""
    hands = holdem_hands()
    meets, beats = hands.meets.T, hands.beats.T
    pays = (meets - beats) * IMPLIED[:, None]
    return meets.astype(np.float32, "C"), beats.astype(np.float32, "C"), pays.astype(np.float32, "C")
