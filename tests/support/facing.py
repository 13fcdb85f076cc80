"""Hands of poker that stop at a decision."""

from msgspec.structs import replace

from feltwork.chips import to_chips
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.positions import starting_at


def facing(own, moves="", board="", stacks=(1000, 1000), game="holdem", prizes=(), **rules):
    """After moves such as `call, raise 30`, whoever is to act holds `own`. Seat 0 is dealt first."""
    seats = range(len(stacks))
    hand = HandHistory(
        game=game,
        rules=rules,
        names=tuple(f"Player {seat}" for seat in seats),
        stacks=tuple(map(to_chips, stacks)),
        cards=("",) * len(stacks),
        positions=starting_at(0, list(seats)),
        moves=(),
        board=board,
        prizes=tuple(map(to_chips, prizes)),
    )
    for move in filter(None, moves.split(", ")):
        hand = after(hand, move)
    hero = hand.replay().actor
    return replace(hand, hero=hero, cards=tuple(own if seat == hero else "" for seat in seats))


def after(hand, move):
    return replace(hand, moves=(*hand.moves, f"{hand.replay().actor} {move}"))


def view_of(hand):
    return hand.view(hand.replay())
