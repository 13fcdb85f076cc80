"""Hands of hold'em that nobody played, set up to be studied. No card of them is known."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from feltwork.chips import Chips
from feltwork.errors import InputError, quoted
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker import Round
from feltwork.games.poker.positions import starting_at
from feltwork.protocol import RuleValue


def example_hand(
    stacks: Sequence[Chips], rules: Mapping[str, RuleValue] | None = None, prizes: Sequence[Chips] = ()
) -> HandHistory:
    """The seats go from the first to act, round to the big blind."""
    seats = len(stacks)
    hand = HandHistory(
        game="holdem",
        rules=dict(rules or {}),
        names=("",) * seats,
        stacks=tuple(stacks),
        cards=("",) * seats,
        positions=starting_at(max(1, seats - 2), range(seats)),
        moves=(),
        prizes=tuple(prizes),
    )
    return without_cards(hand)


def without_cards(hand: HandHistory) -> HandHistory:
    """A showdown needs cards, so an all-in stops at the question of two runs, or else goes unpaid."""
    rules, site = hand.rules | {"run_twice": True}, hand.site and replace(hand.site, paid={})
    return replace(hand, rules=rules, site=site, cards=("",) * len(hand.stacks), board="")


def is_preflop(round: Round) -> bool:
    """Whether someone is to act in the first betting round."""
    return round.phase == round.variant.streets[0].name


def with_moves(hand: HandHistory, moves: Iterable[str]) -> HandHistory:
    """Each is made by whoever is to act before the flop. Raises `InputError`."""
    round = hand.replay()
    for move in moves:
        if not is_preflop(round):
            raise InputError(f"The betting before the flop is over before {quoted(move)}. Leave that out.")
        hand = replace(hand, moves=(*hand.moves, f"{round.actor} {move}"))
        round = hand.replay()
    return hand
