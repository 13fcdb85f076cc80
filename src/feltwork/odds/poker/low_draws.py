"""Drawing to a low of any type: which cards to keep, by a rule of thumb, and how a hand may end."""

import random
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

from feltwork.cards import DECK, Card
from feltwork.games.poker import Variant
from feltwork.games.poker.hand_type import HandType
from feltwork.games.poker.state import Cards

# Cards are worth keeping if they are as good as so many of these: an eight, or for the last draw a ten.
_EARLY_BAR, _LAST_BAR = ("8s", "7h", "6d", "5c", "3s"), ("Ts", "9h", "8d", "7c", "5s")


def is_low_draw(variant: Variant) -> bool:
    return variant.has_draw and variant.lowball and variant.hand_size <= 5 and not variant.board_size


def discards(
    kind: HandType, cards: Cards, unseen: Sequence[Card], draws: int, against_pat: bool = False
) -> Cards:
    """With so many draws left, counting this one. Against a pat hand, a rough one is broken sooner."""
    kept = worth_keeping(kind, cards, draws)
    if len(kept) == len(cards):
        return ()
    rests = combinations(cards, len(cards) - 1)
    outcomes = {rest: [kind.strength((*rest, card)) for card in unseen] for rest in rests}
    now, tries = kind.strength(cards), max(draws, 1 + against_pat)
    if all(_is_likelier_to_spoil(now, ends, tries) for ends in outcomes.values()):
        return ()
    if len(kept) == len(cards) - 1:  # the lowest cards may be a draw to a straight
        bar, good = _bar(kind, len(cards), draws), _bar(kind, len(kept), draws)
        kept = max(
            [rest for rest in outcomes if kind.strength(rest) >= good],
            key=lambda rest: (sum([end >= bar for end in outcomes[rest]]), kind.strength(rest)),
        )
    return tuple([card for card in cards if card not in kept])


def worth_keeping(kind: HandType, cards: Sequence[Card], draws: int) -> Cards:
    """As many cards as reach the bar together, and the best such."""
    return _best_part(kind, _low_cards(kind, draws).intersection(cards), draws)


def played_out(kind: HandType, cards: Cards, unseen: Sequence[Card], draws: int, luck: random.Random) -> int:
    """The best strength that the hand has on its way, which is as if its player knew when to stop."""
    best, size, deck = kind.strength(cards), len(cards), luck.sample(unseen, draws * len(cards))
    for left in range(draws, 0, -1):
        kept = worth_keeping(kind, cards, left)
        cards = (*kept, *[deck.pop() for _ in range(size - len(kept))])
        best = max(best, kind.strength(cards))
    return best


def after_drawing(variant: Variant, drew: int, draws: int, luck: random.Random) -> Cards:
    """A hand that kept good cards and took so many, with `draws` left afterwards."""
    kind, size = variant.hand_types[0], variant.hand_size - drew
    low = sorted(_low_cards(kind, draws + 1))
    while len(kept := worth_keeping(kind, luck.sample(low, size), draws + 1)) < size:
        pass
    return (*kept, *luck.sample([card for card in variant.deck if card not in kept], drew))


def _is_likelier_to_spoil(now: int, ends: Sequence[int], draws: int) -> bool:
    """Than to improve, if one card is changed at each draw."""
    worse, no_better = sum([end < now for end in ends]), sum([end <= now for end in ends])
    return (worse / len(ends)) ** draws > 1 - (no_better / len(ends)) ** draws


@lru_cache(maxsize=2**15)
def _best_part(kind: HandType, cards: frozenset[Card], draws: int) -> Cards:
    for size in range(len(cards), 0, -1):
        best = max(combinations(sorted(cards), size), key=kind.strength)
        if kind.strength(best) >= _bar(kind, size, draws):
            return best
    return ()


@cache
def _low_cards(kind: HandType, draws: int) -> frozenset[Card]:
    return frozenset([card for card in DECK if kind.strength([card]) >= _bar(kind, 1, draws)])


@cache
def _bar(kind: HandType, size: int, draws: int) -> int:
    return kind.strength((_EARLY_BAR if draws > 1 else _LAST_BAR)[:size])
