"""The table after each step of a round, rebuilt from the events in one view and from nothing else."""

from collections.abc import Iterator
from decimal import Decimal

from msgspec.structs import replace

from feltwork.protocol import Event, Pot, Seat, View

_NOTHING = Decimal(0)
_DRAWS = ("discard", "pat")
_WAGERS = ("check", "bet", "call", "raise", "fold")
# By the time of these, the bets of a poker round have been swept into the pot.
_AFTER_BETTING = (*_DRAWS, "show", "muck", "win")


def views_of(final: View) -> Iterator[View]:
    """One for each event. They offer nothing, and run no clock. The round need not be over."""
    view = _opening(final)
    for event in final.events:
        view = replace(view, events=(*view.events, event))
        view = _blackjack_step(view, event, final) if final.game == "blackjack" else _poker_step(view, event)
        yield view


def cleared(view: View) -> View:
    """The table with its cards and bets taken away, and each stack as it stands."""
    seats = tuple(seat and _empty_handed(seat, seat.stack) for seat in view.seats)
    return replace(view, seats=seats, dealer=None, summary="", pot=_NOTHING, pots=())


def _opening(final: View) -> View:
    return replace(
        cleared(final),
        seats=tuple(seat and _empty_handed(seat, _opening_stack(seat)) for seat in final.seats),
        phase="bet" if final.game == "blackjack" else "bet1",
        options=(),
        prompt="",
        events=(),
    )


def _opening_stack(seat: Seat) -> Decimal:
    return seat.stack + seat.staked if seat.net is None else seat.stack - seat.net


def _empty_handed(seat: Seat, stack: Decimal) -> Seat:
    dealt_in = bool(seat.playing or seat.staked or seat.hands or seat.outcome)
    status = "" if dealt_in else seat.status
    return Seat(seat.name, stack, (), status, dealt_in, first=seat.first, bot=seat.bot, host=seat.host)


def _paying(seat: Seat, amount: Decimal) -> Seat:
    return replace(seat, stack=seat.stack - amount, staked=seat.staked + amount)


def _with_seat(view: View, index: int, seat: Seat | None) -> View:
    return replace(view, seats=(*view.seats[:index], seat, *view.seats[index + 1 :]))


def _blackjack_step(view: View, event: Event, final: View) -> View:
    if event.kind not in ("bet", "skip"):
        view = replace(view, phase="insurance" if event.kind in ("insure", "decline") else "play")
    if event.seat is None or (seat := view.seats[event.seat]) is None:
        return replace(view, dealer=event.hands[0]) if event.hands else view
    if event.kind == "result":
        settled = final.seats[event.seat] or seat
        return _with_seat(view, event.seat, replace(settled, to_act=False, seconds_left=None))
    if event.kind == "insure":
        seat = replace(_paying(seat, event.amount or _NOTHING), status="Insured")
    elif event.hands is not None:
        bet = sum((hand.bet for hand in event.hands), _NOTHING)
        seat = replace(_paying(seat, bet - seat.bet), hands=event.hands, bet=bet)
    return _with_seat(view, event.seat, seat)


def _poker_step(view: View, event: Event) -> View:
    if event.kind in _AFTER_BETTING:
        view = replace(view, seats=tuple(seat and replace(seat, bet=_NOTHING) for seat in view.seats))
    if event.kind in _DRAWS:
        view = replace(view, phase="draw")
    elif event.kind in _WAGERS and view.phase == "draw":
        view = replace(view, phase="bet2")
    if event.seat is not None and (seat := view.seats[event.seat]):
        view = _with_seat(view, event.seat, _poker_seat(seat, event))
    won = sum((step.amount or _NOTHING for step in view.events if step.kind == "win"), _NOTHING)
    pot = max(sum((seat.staked for seat in view.seats if seat), _NOTHING) - won, _NOTHING)
    live = tuple(at for at, seat in enumerate(view.seats) if seat and seat.playing)
    return replace(view, pot=pot, pots=(Pot("Pot", pot, live),) if pot else ())


def _poker_seat(seat: Seat, event: Event) -> Seat:
    amount = event.amount or _NOTHING
    if event.hands is not None:
        seat = replace(seat, hands=event.hands)
    match event.kind:
        case "ante":
            return _paying(seat, amount)
        case "bet" | "raise" | "call" | "return":
            paid = {"call": amount, "return": -amount}.get(event.kind, amount - seat.bet)
            return replace(_paying(seat, paid), bet=seat.bet + paid)
        case "discard" | "pat":
            drew = len(event.cards)
            return replace(seat, drew=drew, status=f"Drew {drew}" if drew else "Stood pat")
        case "fold":
            return replace(seat, playing=False, status="Folded")
        case "win":
            return replace(seat, stack=seat.stack + amount)
        case _:
            return seat
