"""What a poker view says about its game, the price of a call, and the cards that have been seen."""

from collections import defaultdict

from feltwork.cards import HIDDEN
from feltwork.chips import Amount
from feltwork.games.catalog import find_poker
from feltwork.games.poker import Variant
from feltwork.games.poker.site import DEAD
from feltwork.games.poker.state import Cards
from feltwork.protocol import Seat, View


def variant_of(view: View) -> Variant:
    return find_poker(view.game).variant


def smallest_bet(view: View) -> float:
    return float(view.big_blind or view.rules["min_bet"])


def own_seat(view: View) -> Seat:
    assert view.mine, "Only a seated player is asked to act."
    return view.mine


def own_cards(view: View) -> Cards:
    return own_seat(view).hands[0].cards


def exact_price(view: View) -> tuple[Amount, Amount]:
    """What a call costs the viewer, and the pot that it can win."""
    call = view.option("call")
    cost = (call.amount if call else None) or 0
    if cost:  # a short blind is called in full, but what nobody can match comes back
        cost = min(cost, max([one.bet + one.stack for one in rivals(view).values()]) - own_seat(view).bet)
    dead = defaultdict[int | None, Amount](Amount)
    for event in view.events:
        if event.kind in DEAD:
            dead[event.seat] += event.amount or 0
    live = {at: seat.staked - dead[at] for at, seat in enumerate(view.seats) if seat}
    # What a deeper stack has bet beyond the viewer's reach cannot be won.
    reach = live.get(view.you or 0, 0) + cost
    return Amount(cost), Amount(sum([min(stake, reach) for stake in live.values()]) + sum(dead.values()))


def dealt_in(view: View) -> list[int]:
    """The seats, from the first to be dealt."""
    return [event.seat for event in view.events if event.kind == "deal" and event.seat is not None]


def rivals(view: View) -> dict[int, Seat]:
    """The other players who are still in, by seat."""
    return {at: seat for at, seat in enumerate(view.seats) if seat and seat.playing and at != view.you}


def boards_of(view: View) -> tuple[Cards, ...]:
    """Both of a bomb pot's, which share every pot, or else the one."""
    return (view.board, view.second_board) if view.rules.get("boards") == 2 else (view.board,)


def seen_cards(view: View) -> Cards:
    """The viewer's own with their discards, the boards, and all that were dealt face up, folded or not."""
    own = view.mine.hands[0].cards if view.mine and view.mine.hands else ()
    shown = [card for event in view.events for card in event.cards]
    return tuple(sorted({*own, *shown} - {HIDDEN}))


def unseen_cards(view: View) -> Cards:
    seen = seen_cards(view)
    return tuple([card for card in variant_of(view).deck if card not in seen])


def draws_left(view: View) -> int:
    """For the viewer, counting one that they are asked for."""
    taken = [event for event in view.events if event.seat == view.you and event.kind in ("discard", "pat")]
    return variant_of(view).draws - len(taken)
