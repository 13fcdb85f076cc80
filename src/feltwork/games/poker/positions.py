"""Where the button and the blinds are, and how they move from hand to hand."""

from bisect import bisect_left
from collections.abc import Iterable

from msgspec import Struct


class Positions(Struct, frozen=True, array_like=True, gc=False):
    """Seats. That of the button or of the small blind may hold nobody who is dealt in: it is then dead."""

    button: int
    small: int
    big: int

    def blinds(self, seats: list[int]) -> tuple[int | None, int]:
        """Who of those dealt in posts the small blind, and who the big. The button posts only heads-up."""
        live = self.small in seats and (self.small != self.button or len(seats) == 2)
        return (self.small if live else None), self.big

    def following(self, seats: Iterable[int]) -> "Positions":
        """The next hand's, by the dead button rule: the big blind moves on, and the others follow it."""
        big, *others = in_turn(seats, self.big + 1)
        if len(others) == 1:
            return Positions(others[0], others[0], big)
        # The button acts last, so it passes over whoever has sat down between the blinds.
        behind = [seat for seat in others if seat != self.big]
        button = in_turn([self.small, *behind], self.big + 1)[-1]
        return Positions(button, self.big, big)


def starting_at(first: int, seats: Iterable[int], *, dead_small: bool = False) -> Positions:
    """The positions when this seat, or else the next of those dealt in, gets the first card."""
    order = in_turn(seats, first)
    if dead_small or len(order) == 2:
        return Positions(order[-1], order[-1], order[0])
    return Positions(order[-1], order[0], order[1])


def in_turn(seats: Iterable[int], first: int) -> list[int]:
    """The seats around the table, starting at `first` or else the next after it."""
    ordered = sorted(seats)
    start = bisect_left(ordered, first)
    return ordered[start:] + ordered[:start]
