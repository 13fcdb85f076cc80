"""Draws: the cards that would complete a straight or better, if one came next. Exact."""

from fractions import Fraction
from math import comb

from feltwork.cards import Card
from feltwork.games.poker import Variant
from feltwork.games.poker.evaluate import Category, category, phrase
from feltwork.games.poker.state import Cards


def outs(variant: Variant, own: Cards, board: Cards, dead: Cards = ()) -> dict[Category, list[Card]]:
    """By what they make. A card is no out if the board would then give everyone that hand."""
    found: dict[Category, list[Card]] = {}
    if not (cards_to_come(variant, own, board) and (board or variant.is_stud)):
        return found
    now, suits = variant.strength(own, board), [card[1] for card in own + board]
    known: dict[str, int] = {}
    for card in variant.deck:
        if card in own + board + dead:
            continue
        key, longer = card if suits.count(card[1]) >= 4 else card[0], (*board, card)
        if key not in known:
            known[key] = variant.strength(own, longer)
        kind = category(known[key])
        if kind >= Category.STRAIGHT and kind != category(now) and known[key] > now:
            shared = not variant.must_use and phrase(variant.strength((), longer)) == phrase(known[key])
            if not shared:
                found.setdefault(kind, []).append(card)
    return found


def cards_to_come(variant: Variant, own: Cards, board: Cards) -> int:
    """To the board or, in stud, to the hand."""
    return variant.hand_size + variant.board_size - len(own) - len(board)


def chance_to_hit(outs: int, unseen: int, to_come: int) -> Fraction:
    """That at least one of so many outs is among the next cards."""
    return 1 - Fraction(comb(unseen - outs, to_come), comb(unseen, to_come))
