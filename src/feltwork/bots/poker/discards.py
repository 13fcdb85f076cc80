"""Which cards a computer player throws away."""

from feltwork.bots.poker.spot import Spot
from feltwork.games.poker.evaluate import Category, category
from feltwork.odds.poker.low_draws import discards, is_low_draw
from feltwork.strategy.draw.discards import draw_action, textbook_discards
from feltwork.strategy.poker.table import draws_left, unseen_cards


def sensible_draw(spot: Spot) -> str:
    """By the textbook where it applies. Otherwise keep a straight or better, else pairs and the top card."""
    cards, board = spot.cards, spot.view.board
    if is_low_draw(spot.variant):
        kind, against_pat = spot.variant.hand_types[0], any(one.drew == 0 for one in spot.rivals.values())
        thrown = discards(kind, cards, unseen_cards(spot.view), draws_left(spot.view), against_pat)
        return draw_action(thrown[: spot.max_discards])
    if len(cards) == 5 and not spot.variant.board_size:
        return draw_action(textbook_discards(cards, spot.max_discards))
    if category(spot.variant.strength(cards, board)) >= Category.STRAIGHT:
        return "pat"
    ranks = [card[0] for card in cards + board]
    unpaired = [card for card in reversed(cards[1:]) if ranks.count(card[0]) == 1]
    return draw_action(unpaired[: spot.max_discards])
