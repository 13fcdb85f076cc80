"""The textbook draw. Hands are sorted as a view sorts them, so the least useful cards come last."""

from collections.abc import Sequence

from feltwork.cards import RANKS, Card
from feltwork.games.poker.evaluate import Category, category, strength

SPARE_CARDS = {
    Category.HIGH_CARD: 3,
    Category.PAIR: 3,
    Category.TWO_PAIR: 1,
    Category.THREE_OF_A_KIND: 2,
    Category.FOUR_OF_A_KIND: 1,
}
_OPEN_ENDED = frozenset(RANKS[low : low + 4][::-1] for low in range(len(RANKS) - 4))


def odd_card(cards: tuple[Card, ...]) -> Card | None:
    """The one card that keeps a hand of nothing from a flush, or else from a straight open at both ends."""
    if category(strength(cards)) != Category.HIGH_CARD:
        return None
    fours = [(card, cards[:place] + cards[place + 1 :]) for place, card in enumerate(cards)]
    for card, (a, b, c, d) in fours:
        if a[1] == b[1] == c[1] == d[1]:
            return card
    for card, (a, b, c, d) in fours:
        if a[0] + b[0] + c[0] + d[0] in _OPEN_ENDED:
            return card
    return None


def worst_cards(cards: tuple[Card, ...], count: int) -> tuple[Card, ...]:
    if count == 1 and (card := odd_card(cards)):
        return (card,)
    return cards[len(cards) - count :]


def textbook_discards(cards: tuple[Card, ...], most: int) -> tuple[Card, ...]:
    """Keep what makes the hand, else four to a flush or a straight, else the two highest cards."""
    spare = 1 if odd_card(cards) else SPARE_CARDS.get(category(strength(cards)), 0)
    return worst_cards(cards, min(spare, most))


def draw_action(thrown: Sequence[Card]) -> str:
    return f"discard {' '.join(thrown)}" if thrown else "pat"
