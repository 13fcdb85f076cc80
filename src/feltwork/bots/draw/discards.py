"""Which cards to throw away."""

from collections.abc import Sequence

from feltwork.cards import RANKS, Card
from feltwork.games.draw import Category, category, strength

_SPARE_CARDS = {
    Category.PAIR: 3,
    Category.TWO_PAIR: 1,
    Category.THREE_OF_A_KIND: 2,
    Category.FOUR_OF_A_KIND: 1,
}
_OPEN_ENDED = frozenset(RANKS[low : low + 4][::-1] for low in range(len(RANKS) - 4))


def draw_action(thrown: Sequence[Card]) -> str:
    return f"discard {' '.join(thrown)}" if thrown else "pat"


def spoiler(cards: tuple[Card, ...]) -> Card | None:
    """The card that keeps a sorted hand from a flush or, failing that, from a straight open at both ends."""
    fours = [(card, cards[:place] + cards[place + 1 :]) for place, card in enumerate(cards)]
    for card, (a, b, c, d) in fours:
        if a[1] == b[1] == c[1] == d[1]:
            return card
    for card, (a, b, c, d) in fours:
        if a[0] + b[0] + c[0] + d[0] in _OPEN_ENDED:
            return card
    return None


def textbook_discards(cards: tuple[Card, ...], most: int) -> tuple[Card, ...]:
    """Keep what makes the hand, else four to a flush or a straight, else the high cards.

    `cards` are sorted as a view sorts them, so the least useful come last.
    """
    kind = category(strength(cards))
    if kind != Category.HIGH_CARD:
        spare = _SPARE_CARDS.get(kind, 0)
    elif most and (card := spoiler(cards)):
        return (card,)
    else:
        spare = 4 if cards[0][0] == "A" else 3
    return cards[len(cards) - min(spare, most) :]
