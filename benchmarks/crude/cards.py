"""One deal: the experts' cards and the board, and many hands that the crude player might hold."""

import random
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from types import SimpleNamespace

import numpy as np
from numpy.typing import NDArray

from feltwork.cards import DECK, Card
from feltwork.games.draw import strength
from feltwork.games.poker import Variant
from feltwork.games.poker.evaluate import arranged
from feltwork.games.poker.state import Cards, Round
from feltwork.strategy.draw.discards import odd_card, textbook_discards
from feltwork.strategy.draw.standing import standing
from feltwork.strategy.poker.hands import holdem_hands
from feltwork.strategy.poker.ranking import CLASH, places

Floats = NDArray[np.float64]

HANDS = 128
_RANDOM_HANDS = 400  # by which a standing is measured
_RUN_OUTS, _ALL_IN_BOARDS = 20, 60
_MOST_DRAWN = 3
_FOUR_CARD_DRAW = 0.6  # stands about as well as a low pair


class BoardDeal:
    def __init__(self, variant: Variant, experts: int, luck: random.Random) -> None:
        self._luck, deck = luck, luck.sample(DECK, len(DECK))
        self.board, self.experts = tuple(deck[:5]), _piles(deck[5:], experts, variant.cards)
        self._unseen = deck[5 + experts * variant.cards :]
        self.hands = [tuple(luck.sample(self._unseen, variant.cards)) for _ in range(HANDS)]
        pairs = np.concatenate([_pairs([*self.experts, *self.hands]), _random_hands(variant.cards)])
        self._all = SimpleNamespace(pairs=pairs, board_cards=3 if variant.must_use else None)
        # Before the flop a hand is as good as its pairs of cards are at hold'em.
        worths = [-_hands_above()[pairs].mean(axis=1), *[self._equity(self.board[:n]) for n in (3, 4, 5)]]
        self.standings = [_standings(worth[:-_RANDOM_HANDS], worth[-_RANDOM_HANDS:]) for worth in worths]
        self._showdowns = cache(self._showdown)

    def pot_shares(self, rivals: Sequence[int], before: Round, after: Round) -> Floats:
        """By hand. An all-in is settled on many boards."""
        ranks = self._showdowns(before.board)
        own = ranks[:, len(self.experts) :][:, :HANDS]
        shares, possible = _shares(own, ranks[:, rivals].T[:, :, None]), own != CLASH
        return (shares * possible).sum(axis=0) / possible.sum(axis=0)

    def _showdown(self, seen: Cards) -> NDArray[np.uint8]:
        return self._ranks([self.board, *self._run_outs(seen, [*self._unseen, *self.board], _ALL_IN_BOARDS)])

    def _equity(self, seen: Cards) -> Floats:
        """Against a random hand. A hand that holds one of these cards has none."""
        ranks = self._ranks(self._run_outs(seen, DECK, _RUN_OUTS))
        held = np.array([np.bincount(row[-_RANDOM_HANDS:], minlength=CLASH + 1) for row in ranks])
        beaten = (held.cumsum(axis=1) - held / 2) / held[:, :CLASH].sum(axis=1, keepdims=True)
        return np.ma.array(np.take_along_axis(beaten, ranks, 1), mask=ranks == CLASH).mean(0).filled(np.nan)

    def _run_outs(self, seen: Cards, deck: Sequence[Card], count: int) -> list[Cards]:
        rest, to_come = [card for card in deck if card not in seen], 5 - len(seen)
        return [(*seen, *self._luck.sample(rest, to_come)) for _ in range(count if to_come else 1)]

    def _ranks(self, boards: list[Cards]) -> NDArray[np.uint8]:
        return places(self._all, np.array([[DECK.index(card) for card in board] for board in boards]))


class DrawDeal:
    """Each hand comes with the cards that it would draw. The crude player draws by the textbook."""

    board = ()

    def __init__(self, variant: Variant, experts: int, luck: random.Random) -> None:
        deck, size = luck.sample(DECK, len(DECK)), variant.cards + _MOST_DRAWN
        self.experts = _piles(deck, experts, size)
        self.hands = [tuple(luck.sample(deck[experts * size :], size)) for _ in range(HANDS)]
        before, after, strengths, drawn = zip(*map(_played, (*self.experts, *self.hands)), strict=True)
        self.standings = [np.array(before), np.array(after)]
        self._strengths, self.drawn = np.array(strengths[experts:]), np.array(drawn[experts:])

    def pot_shares(self, rivals: Sequence[int], before: Round, after: Round) -> Floats:
        held = [own.cards for own in after.holdings.values()]
        piles = [set(self.experts[rival]) for rival in rivals]
        strengths = [strength(cards) for cards in held if any(pile.issuperset(cards) for pile in piles)]
        return _shares(self._strengths, np.array(strengths)[:, None])


def _played(pile: Cards) -> tuple[float, float, int, int]:
    """A hand's standing before the draw and after, its last strength, and how many cards it draws."""
    dealt = arranged(pile[:5])
    thrown = textbook_discards(dealt, _MOST_DRAWN)
    final = strength((*[card for card in dealt if card not in thrown], *pile[5 : 5 + len(thrown)]))
    before = _FOUR_CARD_DRAW if odd_card(dealt) else standing(strength(dealt), False)
    return before, standing(final, True), final, len(thrown)


def _piles(deck: Sequence[Card], count: int, size: int) -> list[Cards]:
    return [tuple(deck[start : start + size]) for start in range(0, count * size, size)]


def _shares(own: NDArray[np.generic], rivals: NDArray[np.generic]) -> Floats:
    return (own >= rivals.max(axis=0)) / (1 + (own == rivals).sum(axis=0))


def _standings(own: Floats, others: Floats) -> Floats:
    ordered = np.sort(others[~np.isnan(others)])
    return (np.searchsorted(ordered, own) + np.searchsorted(ordered, own, "right")) / (2 * len(ordered))


def _pairs(hands: Sequence[Cards]) -> NDArray[np.intp]:
    return np.array([[holdem_hands().row_of(pair) for pair in combinations(hand, 2)] for hand in hands])


def _hands_above() -> Floats:
    """For each pair of cards, how many are better at hold'em."""
    hands = holdem_hands()
    return (hands.counts.cumsum() - hands.counts / 2)[hands.names]


@cache
def _random_hands(cards: int) -> NDArray[np.intp]:
    luck = random.Random(0)
    return _pairs([tuple(luck.sample(DECK, cards)) for _ in range(_RANDOM_HANDS)])
