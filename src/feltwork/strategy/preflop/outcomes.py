"""The stacks with which a hand may end, and what they are worth to each player."""

from collections.abc import Iterable, Sequence

import numpy as np

from feltwork.chips import Chips
from feltwork.games.poker import Round
from feltwork.games.poker.pots import build_pots
from feltwork.strategy.poker.icm import worth
from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.poker.replay import Prizes

_NUDGE = 0.001
_CRUMB = 0.001  # chips


class Outcomes:
    """Numbers them as they are asked for, so that all are valued at once."""

    def __init__(self, round: Round, prizes: Prizes) -> None:
        self._unit, self._prizes = round.rules.unit, prizes
        self._opening = np.array(round.opening_stacks, float) / self._unit
        self._numbers: dict[tuple[tuple[Chips, ...], ...], int] = {}

    def number(self, round: Round, rankings: Iterable[Sequence[int]]) -> int:
        """Of the outcome in which the hands rank in any of these ways, each as likely."""
        players = list(round.players.values())
        pots, ends = build_pots(players), []
        for ranking in rankings:
            stacks = [player.opening - player.staked for player in players]
            for pot in pots:
                stacks[min(pot.seats, key=ranking.index)] += pot.amount
            ends.append(tuple(stacks))
        return self._numbers.setdefault(tuple(ends), len(self._numbers))

    def gains(self) -> Floats:
        """By number and player, in chips. With prizes, in as many as are worth the same to that player."""
        stacks = np.array([end for ends in self._numbers for end in ends], float) / self._unit
        gains = self._in_prizes(stacks) if self._prizes else stacks - self._opening
        sizes = np.array([len(ends) for ends in self._numbers])
        return np.asarray(np.add.reduceat(gains, sizes.cumsum() - sizes) / sizes[:, None])

    def _in_prizes(self, stacks: Floats) -> Floats:
        opening, (stacks, places) = self._opening, np.unique(stacks, axis=0, return_inverse=True)
        # Of those who go out together, whoever began with more finishes higher, and so keeps a larger crumb.
        is_out = stacks == 0
        stacks = stacks + is_out * _CRUMB * 0.01 ** (is_out @ (opening[:, None] > opening).astype(float))
        # Only the stacks' proportions count, so a chip that is added is in part a chip that is won.
        before, *nudged = worth(np.vstack([opening, opening + np.diag(_NUDGE * opening)]), *self._prizes)
        in_play = opening.sum() + sum(self._prizes.elsewhere)
        per_chip = (np.diagonal(nudged) - before) / (_NUDGE * opening * (1 - opening / in_play))
        return np.asarray((worth(stacks, *self._prizes) - before) / per_chip)[places.ravel()]
