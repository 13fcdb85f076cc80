"""Hands of hold'em that nobody played, set up to be studied. No card of them is known."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from feltwork.chips import Chips
from feltwork.errors import InputError, quoted
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.positions import starting_at
from feltwork.protocol import RuleValue


def example_hand(
    stacks: Sequence[Chips], rules: Mapping[str, RuleValue] | None = None, prizes: Sequence[Chips] = ()
) -> HandHistory:
    """The seats go from the first to act, round to the big blind."""
    seats = len(stacks)
    return HandHistory(
        game="holdem",
        rules=dict(rules or {}),
        names=("",) * seats,
        stacks=tuple(stacks),
        cards=("",) * seats,
        positions=starting_at(max(1, seats - 2), range(seats)),
        moves=(),
        prizes=tuple(prizes),
    )


def with_moves(hand: HandHistory, moves: Iterable[str]) -> HandHistory:
    """Each is made by whoever is to act before the flop. Raises `InputError`."""
    round = hand.replay()
    for move in moves:
        if round.actor is None or round.street:
            raise InputError(f"The betting before the flop is over before {quoted(move)}. Leave that out.")
        hand = replace(hand, moves=(*hand.moves, f"{round.actor} {move}"))
        round = hand.replay()
    return hand
