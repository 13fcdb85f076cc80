"""A finished round, step by step, rebuilt from the events that the player saw and from nothing else."""

from collections.abc import Iterator
from decimal import Decimal

from msgspec.structs import replace

from feltwork.history.lines import DEALER
from feltwork.protocol import Event, Hand, Pot, Seat, View
from feltwork.protocol.history import PastRound, RoundStep

_NOTHING = Decimal(0)
_DRAWS = ("discard", "pat")
_WAGERS = ("check", "bet", "call", "raise", "fold")
# By the time of these, the bets of a poker round have been swept into the pot.
_AFTER_BETTING = (*_DRAWS, "show", "muck", "win")


def steps_of(final: View) -> tuple[RoundStep, ...]:
    steps = [RoundStep(view.events[-1].text, view) for view in views_of(final)]
    if steps and steps[-1].text == final.summary:
        steps.pop()
    return (*steps, RoundStep(final.summary, final))


def views_of(final: View) -> Iterator[View]:
    """The table after each of the round's events."""
    seats = tuple(seat and _before_play(seat) for seat in final.seats)
    poker = final.dealer is None
    view = replace(
        final, seats=seats, phase="bet1" if poker else "bet", summary="", dealer=None, pots=(), events=()
    )
    for event in final.events:
        view = replace(view, events=(*view.events, event))
        view = _poker_step(view, event) if poker else _blackjack_step(view, event, final)
        yield view


def only_step(past: PastRound) -> RoundStep:
    """An imported round says only how it ended."""
    staked, against_dealer = past.bet or _NOTHING, past.game == "blackjack"
    mine = Seat("You", _NOTHING, past.hands, playing=True, staked=staked, outcome=past.outcome, net=past.net)
    dealer = past.opponent_hands[0] if against_dealer else None
    others = [] if against_dealer else [_opponent(past, hand) for hand in past.opponent_hands]
    view = View(
        game=past.game, you=0, seats=(mine, *others), phase="over", summary=past.result, dealer=dealer
    )
    return RoundStep(past.result, view)


def _opponent(past: PastRound, hand: Hand) -> Seat:
    alone = len(past.opponent_hands) == 1 and past.opponent not in ("", DEALER)
    return Seat(past.opponent if alone else "Opponent", _NOTHING, (hand,), playing=True)


def _before_play(seat: Seat) -> Seat:
    if seat.net is None:
        return seat
    return Seat(seat.name, seat.stack - seat.net, playing=True, first=seat.first)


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
        return _with_seat(view, event.seat, final.seats[event.seat])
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
    pot = sum((seat.staked for seat in view.seats if seat), _NOTHING)
    live = tuple(at for at, seat in enumerate(view.seats) if seat and seat.playing)
    return replace(view, pot=pot, pots=(Pot("Pot", pot, live),))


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
