"""A way to rank hands. A game has one or more, and they share each pot."""

from collections.abc import Hashable, Sequence
from typing import Protocol

from feltwork.cards import Card


class HandType(Hashable, Protocol):
    """What a strength means is the type's own affair. Others only compare two, or ask it."""

    name: str  # of its share of a pot: "high", "low"

    def strength(self, cards: Sequence[Card]) -> int:
        """Of five cards or fewer. The better of two hands has the greater."""

    def qualifies(self, strength: int) -> bool:
        """Whether such a hand can win. Every hand does for a game's first type."""

    def phrase(self, strength: int) -> str:
        """The hand's name within a sentence: `a pair of jacks`."""

    def arranged(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        """Five cards or fewer, as a player sorts them. Only a game's first type is asked."""

    def tiebreak(self, strength: int, beaten: int) -> str:
        """Why a hand beats another of the same name: `the king beats the ten`."""
