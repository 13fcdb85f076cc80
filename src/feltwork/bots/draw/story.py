"""The moves made so far in a hand, with each bet measured against the pot."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from feltwork.protocol import View


class Deed(NamedTuple):
    seat: int
    phase: str
    verb: str  # check, call, bet, raise or draw
    size: float  # cards drawn; or, in pots, what a bet or raise added or a call matched


def stacks_dealt_in(view: View) -> dict[int, int]:
    """The whole chips with which each seat began the hand, from the first seat on."""
    seats = (
        (event.seat, view.seats[event.seat])
        for event in view.events
        if event.seat is not None and event.kind == "deal"
    )
    return {number: int(seat.stack + seat.staked) for number, seat in seats if seat}


def deeds(view: View, cap: int) -> Iterator[Deed]:
    """No seat counts as staking more than `cap`, since what cannot be matched changes nothing."""
    staked, bets, phase = Counter[int](), Counter[int](), "bet1"
    for event in view.events:
        seat, kind, amount = event.seat or 0, event.kind, int(event.amount or 0)
        if kind in ("pat", "discard"):
            bets, phase = Counter[int](), "bet2"
            yield Deed(seat, "draw", "draw", len(event.cards))
        elif kind == "ante":
            staked[seat] = min(amount, cap)
        elif kind in ("check", "call", "bet", "raise"):
            owed, pot = max(bets.values(), default=0) - bets[seat], staked.total()
            paid = min(amount if kind == "call" else amount - bets[seat], cap - staked[seat])
            staked[seat] += paid
            bets[seat] += paid
            added, base = (paid, pot - paid) if kind == "call" else (max(0, paid - owed), pot + owed)
            yield Deed(seat, phase, kind, added / max(1, base))
