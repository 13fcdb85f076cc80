"""A round of blackjack at one moment."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from feltwork.cards import Card
from feltwork.chips import Chips
from feltwork.games.blackjack.hands import PlayerHand, count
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
    spots: tuple[int, ...] = ()  # by seat, how many it bets on; empty if all play one

    def spots_of(self, seat: int) -> int:
        return self.spots[seat] if self.spots else 1

    @property
    def over(self) -> bool:
        return self.phase == "over"


def first_bets(steps: Iterable[Step]) -> dict[int, Chips]:
    """By seat, on each of its spots, before any double or split."""
    return {step.seat or 0: step.amount for step in steps if step.kind == "bet"}


def next_to_surrender(hands: Sequence[PlayerHand], steps: Iterable[Step], seat: int) -> int | None:
    """Which of a seat's hands is yet to be asked about an early surrender."""
    asked = {step.hand for step in steps if step.seat == seat and step.kind in ("surrender", "play_on")}
    return next((at for at, hand in enumerate(hands) if at not in asked and count(hand.cards)[0] < 21), None)
