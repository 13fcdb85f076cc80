"""The hands that a range is made of, and what each promises before the flop."""

import random
from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from pathlib import Path
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from feltwork.cards import DECK, Card
from feltwork.games.poker import Variant
from feltwork.games.poker.state import Cards
from feltwork.strategy.poker.omaha_points import points
from feltwork.strategy.poker.ranges import Floats, Indexes, normalized
from feltwork.strategy.poker.starting import ORDER, class_of

PAIRS: list[Cards] = list(combinations(DECK, 2))
HOLDS = np.array([[card in pair for pair in PAIRS] for card in DECK])  # by card and pair
MATCHUPS = Path(__file__).with_name("matchups.npy")
WHOLE_POT = 65535  # in that file
_PAIR_NUMBERS = {pair[::step]: number for number, pair in enumerate(PAIRS) for step in (1, -1)}
_OMAHA_SAMPLE = 1000


def unblocked(dead: Sequence[Card]) -> NDArray[np.bool_]:
    """Which of `PAIRS` hold none of these cards."""
    return np.asarray(~HOLDS[[DECK.index(card) for card in dead]].any(axis=0))


class Hands(ABC):
    cards: list[Cards]
    pairs: Indexes  # by hand, the ways to play two of its cards, as places in `PAIRS`
    board_cards: int | None  # how many a hand must use; None: any
    everything: Floats  # the range of a player of whom nothing is known

    @abstractmethod
    def row_of(self, own: Cards) -> int: ...


class HoldemHands(Hands):
    """All 1,326. Before the flop they are judged by their 169 names."""

    def __init__(self) -> None:
        places = {name: place for place, name in enumerate(ORDER)}
        self.names: Indexes = np.array([places[class_of(pair)] for pair in PAIRS])
        self.cards, self.pairs, self.board_cards = PAIRS, np.arange(len(PAIRS))[:, None], None
        self.everything = normalized(np.ones(len(PAIRS)))
        self.counts = np.bincount(self.names)
        self.examples: Indexes = np.unique(self.names, return_index=True)[1]  # a hand of each name
        examples = HOLDS[:, self.examples].T
        dealt = np.array([np.bincount(self.names, ~HOLDS[held].any(axis=0)) for held in examples])
        # By one name and another: the chance that a rival holds the other, and that times the one's equity.
        self.meets: Floats = dealt / dealt[0].sum()
        self.beats: Floats = self.meets * np.load(MATCHUPS) / WHOLE_POT

    def row_of(self, own: Cards) -> int:
        return _PAIR_NUMBERS[own]


class OmahaHands(Hands):
    """A fixed sample of the 270,725, and last the viewer's own, which is in no range."""

    def __init__(self, variant: Variant, own: Cards) -> None:
        cards, pairs, ordered, standings = _omaha_sample(variant)
        self.cards, self.pairs = [*cards, own], np.vstack([pairs, _pairs_in(own)])
        self.top: Floats  # the share of hands that are better to raise with
        self.score: Floats  # by points, in standard deviations above the middle
        self.top, self.score, self._aces = np.vstack([standings, _standing(own, ordered)]).T
        self.everything = normalized(np.append(np.ones(len(cards)), 0))
        self.board_cards = 3
        # The share of its equity that a hand makes good, out of position with deep stacks.
        self.playability: Floats = 0.76 + 0.05 * self.score

    def row_of(self, own: Cards) -> int:
        return len(self.cards) - 1

    def equity(self, rival: Floats) -> Floats:
        """Before the flop, by a rule of thumb. Points undervalue two aces, one's own or a range of them."""
        aces = np.where(self._aces, 0.09, -0.15 * float(rival @ self._aces) ** 3)
        equities: Floats = 0.5 + 0.06 * (self.score - float(rival @ self.score)) + aces
        return equities


holdem_hands = cache(HoldemHands)
_omaha_hands = lru_cache(maxsize=64)(OmahaHands)


def hands_for(variant: Variant, own: Cards) -> Hands:
    return _omaha_hands(variant, own) if variant.must_use else holdem_hands()


def _pairs_in(cards: Cards) -> list[int]:
    return [_PAIR_NUMBERS[pair] for pair in combinations(cards, 2)]


def _standing(own: Cards, ordered: list[float]) -> tuple[float, float, bool]:
    """The share of hands with more points, the same in standard deviations, and whether it has two aces."""
    beaten = (bisect(ordered, points(own)) + 0.5) / (len(ordered) + 1)
    return 1 - beaten, NormalDist().inv_cdf(beaten), [card[0] for card in own].count("A") > 1


@cache
def _omaha_sample(variant: Variant) -> tuple[list[Cards], Indexes, list[float], Floats]:
    """The hands, their pairs, their points in order, and each one's standing."""
    luck = random.Random(0)
    cards = [tuple(luck.sample(DECK, variant.cards)) for _ in range(_OMAHA_SAMPLE)]
    ordered = sorted(map(points, cards))
    standings = np.array([_standing(own, ordered) for own in cards])
    return cards, np.array([_pairs_in(hand) for hand in cards]), ordered, standings
