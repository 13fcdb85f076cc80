"""The high hand, from a full deck or a short one: how five cards rank, and what they are called."""

from collections.abc import Hashable, Mapping, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations, repeat

from feltwork.cards import DECK, RANK_NAMES, RANKS, SUITS, Card
from feltwork.games.poker.hand_type import HandType


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8

    @property
    def text(self) -> str:
        return self.name.replace("_", " ").capitalize()


# By how many cards there are of the commonest rank, and of the next.
_BY_COPIES = {
    (1, 1): Category.HIGH_CARD,
    (2, 1): Category.PAIR,
    (2, 2): Category.TWO_PAIR,
    (3, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
}
_NAMES = {
    Category.HIGH_CARD: "{0} high",
    Category.PAIR: "a pair of {0_s}",
    Category.TWO_PAIR: "two pair, {0_s} and {2_s}",
    Category.THREE_OF_A_KIND: "three of a kind, {0_s}",
    Category.STRAIGHT: "a straight, {4} to {0}",
    Category.FLUSH: "a flush, {0} high",
    Category.FULL_HOUSE: "a full house, {0_s} over {3_s}",
    Category.FOUR_OF_A_KIND: "four of a kind, {0_s}",
    Category.STRAIGHT_FLUSH: "a straight flush, {4} to {0}",
}
_ACE = len(RANKS) - 1
_ACE_TO_FIVE = [_ACE, 3, 2, 1, 0]
_ABOVE_FULL_HOUSES = 1 << 24  # added to a strength, it leaves the category and the ranks as they are
# Summed over a hand, these count the copies of each rank, in one octal digit apiece.
_TALLY = {card: 8 ** RANKS.index(card[0]) for card in DECK}


def strength(cards: Sequence[Card]) -> int:
    """The better of two hands has the greater strength.

    In hexadecimal it reads: the category, then the five ranks in the order in which they break a tie.
    Fewer than five cards make no straight and no flush.
    """
    if len(cards) < 5:
        return _strength(sum([_TALLY[card] for card in cards]), False)
    a, b, c, d, e = cards
    return _strength(
        _TALLY[a] + _TALLY[b] + _TALLY[c] + _TALLY[d] + _TALLY[e], a[1] == b[1] == c[1] == d[1] == e[1]
    )


def strengths(cards: Sequence[Card]) -> list[int]:
    """Of every five among the cards, in the order of `combinations`."""
    if max(map("".join(cards).count, SUITS)) >= 5:
        return list(map(strength, combinations(cards, 5)))
    tallies = map(sum, combinations(map(_TALLY.__getitem__, cards), 5))
    return list(map(_strength, tallies, repeat(False)))


def strength_of_ranks(ranks: str, flush: bool) -> int:
    """The strength of any hand with these five ranks, such as `JJ22A`."""
    return _strength(sum([8 ** RANKS.index(rank) for rank in ranks]), flush)


@cache  # five cards have only 7,462 different answers
def _strength(tally: int, flush: bool) -> int:
    groups = sorted([(tally // 8**rank % 8, rank) for rank in range(len(RANKS))], reverse=True)
    ranks = [rank for copies, rank in groups for _ in range(copies)]
    kind = category_by_copies(ranks)
    if len(set(ranks)) == 5 and (ranks[0] - ranks[4] == 4 or ranks == _ACE_TO_FIVE):
        kind = Category.STRAIGHT_FLUSH if flush else Category.STRAIGHT
        ranks = [*ranks[1:], _ACE] if ranks == _ACE_TO_FIVE else ranks
    elif flush:
        kind = Category.FLUSH
    return kind << 20 | sum(rank << 16 - 4 * place for place, rank in enumerate(ranks))


def category_by_copies(ranks: Sequence[Hashable]) -> Category:
    """As if there were no straights and no flushes."""
    most, next_most, *_ = (*sorted(map(ranks.count, set(ranks)), reverse=True), 1)
    return _BY_COPIES[most, next_most]


def category(strength: int) -> Category:
    return Category(strength >> 20 & 15)


@cache
def ranks_of(strength: int) -> str:
    """The five ranks, those that matter most first: `JJ22A`."""
    return "".join(RANKS[strength >> shift & 15] for shift in (16, 12, 8, 4, 0))


def arranged(cards: Sequence[Card]) -> tuple[Card, ...]:
    """A hand as a player sorts it: what makes the hand first, and then from high to low."""
    return _arranged(tuple(cards))


@lru_cache(maxsize=8192)  # a hand is shown and named several times
def _arranged(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    ranks = ranks_of(strength(cards))
    return tuple(sorted(cards, key=lambda card: (ranks.index(card[0]), SUITS.index(card[1]))))


@cache
def phrase(strength: int) -> str:
    """The hand's name within a sentence: `a pair of jacks`."""
    return "a royal flush" if is_royal(strength) else named(category(strength), ranks_of(strength))


def is_royal(strength: int) -> bool:
    return strength % _ABOVE_FULL_HOUSES == ROYAL_FLUSH


def named(
    kind: Category,
    ranks: str,
    names: Mapping[Category, str] = _NAMES,
    rank_names: Mapping[str, str] = RANK_NAMES,
) -> str:
    """In a name, `{0}` is the rank that matters most, and `{0_s}` its plural."""
    words = [rank_names[rank] for rank in ranks]
    plurals = {f"{place}_s": word + ("es" if word[-1] == "x" else "s") for place, word in enumerate(words)}
    return names[kind].format(*words, **plurals)


def describe(strength: int) -> str:
    """The hand's name by itself: `Two pair, jacks and twos`."""
    return by_itself(phrase(strength))


def by_itself(phrase: str) -> str:
    """`an eight-six low` as `Eight-six low`."""
    return phrase.removeprefix("a ").removeprefix("an ").capitalize()


class _High:
    name = "high"
    strength = staticmethod(strength)
    arranged = staticmethod(arranged)
    phrase = staticmethod(phrase)

    def qualifies(self, strength: int) -> bool:
        return True

    def tiebreak(self, strength: int, beaten: int) -> str:
        pairs = zip(ranks_of(strength), ranks_of(beaten), strict=True)
        high, low = next(pair for pair in pairs if pair[0] != pair[1])
        return f"the {RANK_NAMES[high]} beats the {RANK_NAMES[low]}"


def _short_deck_strength(cards: Sequence[Card]) -> int:
    return _in_short_deck(strength(cards))


@cache
def _in_short_deck(usual: int) -> int:
    kind = category(usual)
    if ranks_of(usual) == "A9876":
        kind = Category.STRAIGHT_FLUSH if kind == Category.FLUSH else Category.STRAIGHT
        usual = kind << 20 | (usual & 0xFFFF) << 4 | _ACE
    return usual + _ABOVE_FULL_HOUSES * (kind >= Category.FLUSH and kind != Category.FULL_HOUSE)


class _ShortDeckHigh(_High):
    """From sixes up. A flush beats a full house, and A-6-7-8-9 is the lowest straight."""

    strength = staticmethod(_short_deck_strength)


HIGH: HandType = _High()
SHORT_DECK_HIGH: HandType = _ShortDeckHigh()
ROYAL_FLUSH = strength_of_ranks("AKQJT", flush=True)
