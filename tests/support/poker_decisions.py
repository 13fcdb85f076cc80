"""Chosen hands of poker, as one player sees them."""

from decimal import Decimal

from feltwork.cards import DECK, parse_cards
from feltwork.games import Record, replay

NAMES = ("Ada", "Bob", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy")
TO_THE_TURN = ("1 call", "0 check", "0 check", "1 check")  # heads-up
TO_THE_RIVER = (*TO_THE_TURN, "0 check", "1 check")


def record_of(hands, board, *actions, game="holdem", stacks=None, **rules):
    """Seat 0 is dealt first: heads-up, it has the big blind."""
    top = [
        *(card for cards in zip(*map(parse_cards, hands), strict=True) for card in cards),
        *parse_cards(board),
    ]
    deck = " ".join(top + [card for card in DECK if card not in top])
    stacks = tuple(map(Decimal, stacks or [1000] * len(hands)))
    return Record(game=game, rules=rules, stacks=stacks, first=0, deck=deck, actions=actions)


def seen(hands, board, *actions, viewer=0, **settings):
    return view_at_end(record_of(hands, board, *actions, **settings), viewer)


def view_at_end(record, viewer):
    played = replay(record)
    assert played.refused is None
    return played.game.view(played.round, viewer, NAMES[: len(record.stacks)])
