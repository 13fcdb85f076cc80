"""How a hand stands against the hands that a rival could hold. These are estimates, from a fixed sample."""

import random
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import comb

from feltwork.cards import RANKS, Card
from feltwork.games.poker import Variant
from feltwork.games.poker.state import Cards

_STARTING_HANDS = 600
_HANDS_ON_A_BOARD = 240
_RANKINGS_ON_A_BOARD = 5000  # of five cards each; this keeps a game with many cards quick
_FOR_CLOSE_RANKS = {1: 4, 2: 3, 3: 1}  # points, by the gap between two ranks


def share_beaten(variant: Variant, own: Cards, board: Cards) -> float:
    """The share of random hands that this one beats as the cards lie. A tie counts half."""
    return _share_below(_others(variant, own, board), variant.strength(own, board))


def is_unbeaten(variant: Variant, own: Cards, board: Cards) -> bool:
    """By any of those hands, though all may tie with it."""
    return max(_others(variant, own, board), default=0) <= variant.strength(own, board)


def _others(variant: Variant, own: Cards, board: Cards) -> list[int]:
    """Their strengths, weakest first."""
    seen = set(own)
    sample = _strengths(variant, board) if variant.board_size else _boardless(variant, len(own), board)
    return [strength for strength, hand in sample if seen.isdisjoint(hand)]


def starting_share(variant: Variant, own: Cards) -> float:
    """The share of starting hands that promise less than this one, with the board still to come."""
    return _share_below(_starting_points(variant), _points(own))


def _share_below(ordered: Sequence[float], value: float) -> float:
    return (bisect_left(ordered, value) + bisect_right(ordered, value) + 1) / (2 * len(ordered) + 2)


@cache
def _sample(variant: Variant) -> list[Cards]:
    luck = random.Random(0)
    return [tuple(luck.sample(variant.deck, variant.cards)) for _ in range(_STARTING_HANDS)]


@lru_cache(maxsize=256)
def _boardless(variant: Variant, held: int, shared: Cards) -> list[tuple[int, Cards]]:
    """Sample hands of so many cards, weakest first."""
    luck, deck = random.Random(0), [card for card in variant.deck if card not in shared]
    hands = [tuple(luck.sample(deck, held)) for _ in range(_HANDS_ON_A_BOARD)]
    return sorted([(variant.strength(hand, shared), hand) for hand in hands])


@lru_cache(maxsize=256)
def _strengths(variant: Variant, board: Cards) -> list[tuple[int, Cards]]:
    """Sample hands on this board, weakest first."""
    used, suits = variant.must_use or variant.cards, [card[1] for card in board]
    flush_suits = {suit for suit in suits if suits.count(suit) + used >= 5}
    known: dict[object, int] = {}

    def strength(cards: Cards) -> int:
        # Where no flush is possible, cards of the same ranks make the same hand.
        suited = used >= 5 or any(
            suits.count(suit) + [card[1] for card in cards].count(suit) >= 5 for suit in flush_suits
        )
        key = cards if suited else "".join(sorted([card[0] for card in cards]))
        if key not in known:
            known[key] = variant.strength(cards, board)
        return known[key]

    rankings = comb(len(board), 5 - used) if variant.must_use else comb(len(board) + used, 5)
    seen, found = set(board), list[tuple[int, Cards]]()
    for hand in filter(seen.isdisjoint, _sample(variant)):
        found.append((max(map(strength, combinations(hand, used))), hand))
        if len(found) == _HANDS_ON_A_BOARD or len(known) * rankings > _RANKINGS_ON_A_BOARD:
            break
    return sorted(found)


@cache
def _starting_points(variant: Variant) -> list[float]:
    return sorted(map(_points, _sample(variant)))


def _points(cards: Cards) -> float:
    """The best two cards count most. Further pairs count once for each pair of ranks, so trips are poor."""
    if len(cards) == 1:
        return RANKS.index(cards[0][0])
    pairs = sorted(
        [(_two_card_points(*two), two[0][0] + two[1][0]) for two in combinations(sorted(cards), 2)]
    )
    return 2 * pairs[-1][0] + sum({ranks: points for points, ranks in pairs}.values())


@cache
def _two_card_points(one: Card, other: Card) -> float:
    """A rule of thumb: pairs and high cards first, then cards that are suited or close in rank."""
    low, high = sorted([RANKS.index(one[0]), RANKS.index(other[0])])
    if low == high:
        return 31 + 2.3 * high
    return (
        2 * high
        + low
        + 4 * (RANKS[high] == "A")
        + 5 * (one[1] == other[1])
        + _FOR_CLOSE_RANKS.get(high - low, 0)
    )
