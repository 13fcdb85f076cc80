"""How every hand will fare at the showdown. It is an estimate: a hand blocks none of a range."""

from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np

from feltwork.games.poker.state import Cards
from feltwork.strategy.poker.hands import Hands
from feltwork.strategy.poker.ranges import Floats, Indexes
from feltwork.strategy.poker.ranking import CLASH, places
from feltwork.strategy.poker.run_outs import run_outs

# A pot split among several is as good as a lottery among them. These are the tickets that stand for all of
# a hand's, and their weights (Gauss-Legendre), which is exact for up to ten players.
_TICKETS, _TICKET_WEIGHTS = np.polynomial.legendre.leggauss(5)


class Outlook(ABC):
    """An ending is one way that the cards can fall, and a place that a hand then takes among all hands."""

    to_come: int  # betting rounds after this one
    underdog: float  # how often a bluff still wins when it is called
    everything: Floats  # the range of a player of whom nothing is known

    @abstractmethod
    def _places(self, held: Floats) -> Floats:
        """By the cards to come and by place: how much of a range ends there."""

    @abstractmethod
    def _by_hand(self, by_place: Floats) -> Floats:
        """For each hand, the mean over the places that it may take."""

    def beaten(self, held: Floats) -> Floats:
        """By ending: the share of the range that a hand beats."""
        level = self._places(held)
        up_to = level.cumsum(axis=1)
        ties_lost = 0.5 if self.to_come else (1 + _TICKETS[:, None]) / 2
        shares: Floats = (up_to - level * ties_lost) / (up_to[:, -1:] + 1e-12)
        return shares

    def mean(self, by_ending: Floats) -> Floats:
        """For each hand."""
        return self._by_hand(by_ending if self.to_come else _TICKET_WEIGHTS[None] / 2 @ by_ending)

    def unbeatable(self, held: Floats) -> float:
        """The share of a range that no hand can beat any more."""
        return 0 if self.to_come else float(held @ (self._order == 0) / held.sum())

    @cached_property
    def _order(self) -> Indexes:
        """A general order of the hands: by equity against two unknown ones, which gives draws their due."""
        strength = self.mean(self.beaten(self.everything) ** 2)
        return np.unique(-strength.round(9), return_inverse=True)[1]

    def top(self, held: Floats, share: float) -> Floats:
        """The strongest part of a range."""
        level = np.bincount(self._order, held)
        taken = np.clip((share - level.cumsum() + level) / (level + 1e-15), 0, 1)
        part: Floats = held * taken[self._order]
        return part


class Board(Outlook):
    def __init__(self, hands: Hands, cards: Cards) -> None:
        self.to_come, self.everything = 5 - len(cards), hands.everything
        self.underdog = (0.085 if hands.board_cards else 0.065) * self.to_come
        ranked = places(hands, run_outs(cards)).T  # by hand and board
        # Few of the places are taken, so they are numbered again. The last is for the hands that clash.
        boards, taken = np.arange(ranked.shape[1]), np.zeros((ranked.shape[1], CLASH + 1), bool)
        taken.put(cells := np.ascontiguousarray(ranked) + boards * (CLASH + 1), True)
        numbers = taken.cumsum(axis=1) - 1
        numbers[:, CLASH] = numbers[:, :CLASH].max() + 1
        self._shape = len(boards), numbers.max() + 1
        self._cells: Indexes = (numbers + boards[:, None] * self._shape[1]).take(cells)
        self._boards_for_hand = np.maximum((ranked != CLASH).sum(axis=1), 1)

    def _places(self, held: Floats) -> Floats:
        (live,), (boards, width) = held.nonzero(), self._shape
        level = np.bincount(self._cells[live].ravel(), held[live].repeat(boards), boards * width)
        return level.reshape(self._shape)[:, :-1].astype(float)

    def _by_hand(self, by_place: Floats) -> Floats:
        with_clash = np.concatenate([by_place, np.zeros((len(by_place), 1))], axis=1)
        means: Floats = with_clash.take(self._cells) @ np.ones(len(by_place)) / self._boards_for_hand
        return means
