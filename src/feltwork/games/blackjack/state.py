"""A round of blackjack at one moment."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from feltwork.cards import Card
from feltwork.chips import Chips
from feltwork.games.blackjack.hands import PlayerHand
from feltwork.games.blackjack.rules import Rules
from feltwork.games.blackjack.shoe import Shoe

Phase: TypeAlias = Literal["bet", "insurance", "surrender", "play", "over"]


class Step(Struct, frozen=True, array_like=True, cache_hash=True, gc=False):
    """Something that everyone at the table saw. No step ever holds a face-down card."""

    kind: str
    seat: int | None = None
    hands: tuple[PlayerHand, ...] = ()  # the seat's, afterwards
    hand: int = 0  # which of them it concerns
    amount: Chips = 0
    dealer: tuple[Card, ...] = ()  # the dealer's face-up cards, afterwards


class Round(Struct, frozen=True, gc=False):
    rules: Rules
    opening_stacks: tuple[Chips | None, ...]
    stacks: tuple[Chips, ...]
    shoe: Shoe
    phase: Phase
    to_act: tuple[int, ...]
    hands: tuple[tuple[PlayerHand, ...], ...]
    active: int = 0  # which hand of the seat to act is being played
    insurance: tuple[tuple[int, Chips], ...] = ()  # seat and price
    dealer: tuple[Card, ...] = ()  # face up
    hole: Card | None = None  # while it is face down
    steps: tuple[Step, ...] = ()
    actions: tuple[str, ...] = ()
    coins: tuple[bool, ...] = ()

    @property
    def over(self) -> bool:
        return self.phase == "over"


def first_bets(steps: Iterable[Step]) -> dict[int, Chips]:
    """By seat, before any double or split."""
    return {step.seat or 0: step.amount for step in steps if step.kind == "bet"}
