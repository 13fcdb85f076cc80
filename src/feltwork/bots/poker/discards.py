"""Which cards a computer player throws away."""

from collections.abc import Sequence

from feltwork.bots.poker.spot import Spot
from feltwork.cards import SUITS, Card
from feltwork.games.poker import Variant
from feltwork.games.poker.evaluate import Category, category
from feltwork.strategy.draw.discards import textbook_discards


def draw_action(thrown: Sequence[Card]) -> str:
    return f"discard {' '.join(thrown)}" if thrown else "pat"


def sensible_draw(spot: Spot) -> str:
    """By the textbook where it applies. Otherwise keep a straight or better, else pairs and the top card."""
    cards, board = spot.cards, spot.view.board
    if spot.variant.lowball:
        return draw_action(_spoiling_a_low(spot.variant, cards)[: spot.max_discards])
    if len(cards) == 5 and not spot.variant.board_size:
        return draw_action(textbook_discards(cards, spot.max_discards))
    if category(spot.variant.strength(cards, board)) >= Category.STRAIGHT:
        return "pat"
    ranks = [card[0] for card in cards + board]
    unpaired = [card for card in reversed(cards[1:]) if ranks.count(card[0]) == 1]
    return draw_action(unpaired[: spot.max_discards])


def _spoiling_a_low(variant: Variant, cards: Sequence[Card]) -> list[Card]:
    """From the lowest up, a card stays if it does as much as the best nine would in its place."""
    strength = variant.hand_types[0].strength
    kept: list[Card] = []
    for card in sorted(cards, key=lambda card: strength([card]), reverse=True):
        if strength([*kept, card]) >= max([strength([*kept, "9" + suit]) for suit in SUITS]):
            kept.append(card)
    return [card for card in cards if card not in kept]
