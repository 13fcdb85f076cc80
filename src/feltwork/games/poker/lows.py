"""The hand types in which the lowest cards win, and what players call such hands.

A strength is the negative of a number like a high hand's: a category, and then a hexadecimal digit for each
rank, those that matter most first. A digit is the rank's place in the type's order, from 1; 0 is no card.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from itertools import combinations

from feltwork.cards import RANK_NAMES, RANKS, SUITS, Card
from feltwork.games.poker import evaluate
from feltwork.games.poker.evaluate import Category
from feltwork.games.poker.hand_type import HandType

ACES_LOW = "A23456789TJQK"
_STRAIGHTS = {"".join(sorted(RANKS[low : low + 5])) for low in range(len(RANKS) - 4)}
_COUNTS = {1: "one", 2: "two", 3: "three", 4: "four"}


def _a(words: str) -> str:
    return f"{'an' if words.startswith(('ace', 'eight')) else 'a'} {words}"


class Low(ABC):
    name = "low"
    order = ACES_LOW

    @abstractmethod
    def strength(self, cards: Sequence[Card]) -> int: ...

    def qualifies(self, strength: int) -> bool:
        return True

    def tiebreak(self, strength: int, beaten: int) -> str:
        pairs = zip(self.ranks(strength), self.ranks(beaten), strict=True)
        own, other = next(pair for pair in pairs if pair[0] != pair[1])
        return f"the {RANK_NAMES[own]} is lower than the {RANK_NAMES[other]}"

    def arranged(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=_highest_first(self.order).__getitem__))

    def phrase(self, strength: int) -> str:
        ranks, kind = self.ranks(strength), evaluate.category(-strength)
        if kind != Category.HIGH_CARD:
            return evaluate.named(kind, ranks)
        top = RANK_NAMES[ranks[0]]
        if len(ranks) < 5:
            return f"{_COUNTS[len(ranks)]} to {_a(top)}"
        return "a wheel" if ranks == "5432A" else _a(f"{top}-{RANK_NAMES[ranks[1]]} low")

    def ranks(self, strength: int) -> str:
        digits = [-strength >> shift & 15 for shift in (16, 12, 8, 4, 0)]
        return "".join([self.order[digit - 1] for digit in digits if digit])


@cache
def _highest_first(order: str) -> dict[Card, int]:
    cards = [rank + suit for rank in reversed(order) for suit in SUITS]
    return {card: place for place, card in enumerate(cards)}


@cache
def _strength(order: str, ranks: str, category: int | None = None) -> int:
    """Unless it is given, the category counts pairs and the like, and nothing else."""
    places = sorted([(ranks.count(rank), order.index(rank) + 1) for rank in ranks], reverse=True)
    number = evaluate.category_by_copies(ranks) if category is None else category
    for _, digit in places:
        number = number << 4 | digit
    return -(number << 4 * (5 - len(places)))


def _ranks_in(cards: Sequence[Card]) -> str:
    return "".join(sorted("".join(cards)[::2]))


class _AceToFive(Low):
    """Aces are low, and straights and flushes do not count."""

    def strength(self, cards: Sequence[Card]) -> int:
        return _strength(ACES_LOW, _ranks_in(cards))


class _EightOrBetter(_AceToFive):
    _WORST = _strength(ACES_LOW, "87654")

    def qualifies(self, strength: int) -> bool:
        return strength >= self._WORST and len(self.ranks(strength)) == 5


class _DeuceToSeven(Low):
    """The worst high hand. Aces are only high, so A-2-3-4-5 is no straight."""

    order = RANKS

    def strength(self, cards: Sequence[Card]) -> int:
        ranks, flush = _ranks_in(cards), "".join(cards).count(cards[0][1]) == 5
        if ranks in _STRAIGHTS:
            return _strength(RANKS, ranks, Category.STRAIGHT_FLUSH if flush else Category.STRAIGHT)
        return _strength(RANKS, ranks, Category.FLUSH if flush else None)


class _Badugi(Low):
    """Only cards of different ranks and suits play. The category is how many of four are missing."""

    def strength(self, cards: Sequence[Card]) -> int:
        return self._best(cards)[0]

    def arranged(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        ordered = super().arranged(cards)
        playing = self._best(ordered)[1]
        return playing + tuple([card for card in ordered if card not in playing])

    def phrase(self, strength: int) -> str:
        ranks = self.ranks(strength)
        top = RANK_NAMES[ranks[0]]
        return _a(f"{top} badugi") if len(ranks) == 4 else f"a {_COUNTS[len(ranks)]}-card {top}"

    def _best(self, cards: Sequence[Card]) -> tuple[int, tuple[Card, ...]]:
        for size in range(min(4, len(cards)), 0, -1):
            # No rank is written like a suit, so such cards have no character in common.
            hands = [hand for hand in combinations(cards, size) if len(set("".join(hand))) == 2 * size]
            if hands:
                return max([(_strength(ACES_LOW, _ranks_in(hand), 4 - size), hand) for hand in hands])
        raise ValueError("A hand needs a card.")


ACE_TO_FIVE: HandType = _AceToFive()
EIGHT_OR_BETTER: HandType = _EightOrBetter()
DEUCE_TO_SEVEN: HandType = _DeuceToSeven()
BADUGI: HandType = _Badugi()
