"""Brings a round that was stored in format 1 up to today's form.

Its views named no layout, and its events did not say what they changed. It knew blackjack and draw alone.
"""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from msgspec.structs import replace

from feltwork.protocol import Changes, Pot, SeatChange, View

_NOTHING = Decimal(0)
_DRAWS = ("discard", "pat")
_AFTER_BETTING = (*_DRAWS, "show", "muck", "win")


def upgraded(view: View) -> View:
    seats = tuple(
        seat and replace(seat, opening=None if seat.status == "No chips" else seat.stack - (seat.net or 0))
        for seat in view.seats
    )
    if view.game == "blackjack":
        view, steps = replace(view, seats=seats, layout="dealer"), _blackjack_changes
    else:
        view, steps = replace(view, seats=seats, hand_size=5), _draw_changes
    events = [
        replace(event, changes=changes) for event, changes in zip(view.events, steps(view), strict=True)
    ]
    return replace(view, events=tuple(events))


def _blackjack_changes(view: View) -> Iterator[Changes]:
    insured = defaultdict[int, Decimal](Decimal)
    for event in view.events:
        phase = {"bet": "bet", "skip": "bet", "insure": "insurance", "decline": "insurance"}.get(
            event.kind, "play"
        )
        if event.seat is None or (seat := view.seats[event.seat]) is None:
            yield Changes(phase=phase)
        elif event.kind == "result":
            yield Changes((SeatChange(event.seat, seat.stack, outcome=seat.outcome, net=seat.net),))
        else:
            insured[event.seat] += (event.amount or _NOTHING) if event.kind == "insure" else 0
            hands = event.hands or next((one.hands for one in view.events if one.seat == event.seat), None)
            bet = sum((hand.bet for hand in hands or ()), _NOTHING)
            staked, status = bet + insured[event.seat], "Insured" if insured[event.seat] else None
            stack = (seat.opening or _NOTHING) - staked
            yield Changes((SeatChange(event.seat, stack, bet, staked, status),), phase)


def _draw_changes(view: View) -> Iterator[Changes]:
    dealt = {at: seat.opening for at, seat in enumerate(view.seats) if seat and seat.opening is not None}
    seats = {at: SeatChange(at, stack, _NOTHING, _NOTHING, playing=True) for at, stack in dealt.items()}
    phase, pot = "bet1", _NOTHING
    for event in view.events:
        kind, at, amount = event.kind, event.seat or 0, event.amount or _NOTHING
        phase = "draw" if kind in _DRAWS else "bet2" if phase == "draw" else phase
        if kind in _AFTER_BETTING:
            seats = {other: replace(seat, bet=_NOTHING) for other, seat in seats.items()}
        seat = seats[at]
        stack, bet, staked = seat.stack or _NOTHING, seat.bet or _NOTHING, seat.staked or _NOTHING
        if kind in _DRAWS:
            drew = len(event.cards)
            seats[at] = replace(seat, drew=drew, status=f"Drew {drew}" if drew else "Stood pat")
        elif kind == "fold":
            seats[at] = replace(seat, playing=False, status="Folded")
        elif kind == "win":
            seats[at], pot = replace(seat, stack=stack + amount), pot - amount
        elif amount:
            paid = {"ante": amount, "call": amount, "return": -amount}.get(kind, amount - bet)
            pot, bet = pot + paid, _NOTHING if kind == "ante" else max(_NOTHING, bet + paid)
            seats[at] = replace(seat, stack=stack - paid, staked=staked + paid, bet=bet)
        live = tuple(other for other, seat in seats.items() if seat.playing)
        yield Changes(
            tuple(seats.values()), phase, pot, view.pots if kind == "win" else (Pot("Pot", pot, live),)
        )
