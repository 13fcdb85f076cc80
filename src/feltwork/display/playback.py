"""The table after each step of a round. Every event says what it changed, so this only applies it."""

from collections.abc import Iterator
from decimal import Decimal

from msgspec.structs import asdict, replace

from feltwork.protocol import Changes, Event, Seat, SeatChange, View

_NOTHING = Decimal(0)


def views_of(final: View) -> Iterator[View]:
    """One for each event. They offer nothing, and run no clock. The round need not be over."""
    seats = tuple(seat and replace(seat, stack=seat.opening or seat.stack) for seat in final.seats)
    view = replace(
        cleared(replace(final, seats=seats)), options=(), prompt="", events=(), can_hint=False, ahead=()
    )
    for event in final.events:
        yield (view := _after(view, event))


def cleared(view: View) -> View:
    """The table with its cards and bets taken away, and each stack as it stands."""
    seats = tuple(seat and _empty_handed(seat) for seat in view.seats)
    view = replace(view, board=(), second_board=(), third_board=(), rabbit_cards=(), winning_cards=())
    view = replace(view, seats=seats, dealer=None, summary="", headline="")
    return replace(view, pot=_NOTHING, pots=(), to_call=_NOTHING)


def _empty_handed(seat: Seat) -> Seat:
    dealt_in = seat.opening is not None
    seat = replace(seat, hands=(), status="" if dealt_in else seat.status, playing=dealt_in, to_act=False)
    return replace(seat, bet=_NOTHING, staked=_NOTHING, drew=None, outcome=None, net=None, seconds_left=None)


def _after(view: View, event: Event) -> View:
    changes, seats = event.changes or Changes(), list(view.seats)
    hands = () if event.seat is None else (SeatChange(event.seat, hands=event.hands),)
    for change in (*hands, *changes.seats):
        # Since the round ended, its player may have left and another sat down.
        if change.seat < len(seats) and (seat := seats[change.seat]) and seat.opening is not None:
            seats[change.seat] = replace(seat, **_new_values(change))
    dealer = event.hands[0] if event.seat is None and event.hands else view.dealer
    return replace(
        view, **_new_values(changes), seats=tuple(seats), dealer=dealer, events=(*view.events, event)
    )


def _new_values(change: Changes | SeatChange) -> dict[str, object]:
    return {
        name: new for name, new in asdict(change).items() if new is not None and name not in ("seat", "seats")
    }
