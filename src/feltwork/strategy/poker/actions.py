"""The moves made so far in a hand, with each bet measured against the pot."""

from collections.abc import Iterator
from typing import NamedTuple

from feltwork.chips import CHIP, Chips
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker import Round
from feltwork.protocol import View


class Action(NamedTuple):
    seat: int
    phase: str
    verb: str  # check, call, bringin, bet, raise or draw
    size: float  # cards drawn; or, in pots, what a bet or raise added or a call matched


def stacks_dealt_in(view: View) -> dict[int, int]:
    """The whole chips with which each seat began the hand, from the first seat on."""
    order = [event.seat for event in view.events if event.kind == "deal" and event.seat is not None]
    return {at: int(seat.opening or 0) for at in order if (seat := view.seats[at])}


def actions(hand: HandHistory) -> Iterator[Action]:
    """No seat counts as staking more than the second stack, since what cannot be matched changes nothing."""
    cap = sorted(filter(None, hand.stacks))[-2] // CHIP * CHIP
    for round, move in hand.turns():
        if move is None or round.actor is None or move.verb == "fold":
            continue
        if round.phase == "draw":
            yield Action(round.actor, round.phase, "draw", len(move.cards))
        elif round.phase != "runs":
            yield Action(round.actor, round.phase, move.verb, _in_pots(round, round.actor, move.total, cap))


def _in_pots(round: Round, seat: int, total: Chips, cap: Chips) -> float:
    players = round.players.values()
    pot = sum([min(player.staked, cap) for player in players])
    own = round.players[seat]
    room = max(0, cap - own.staked)
    paid, owed = min(max(0, total - own.bet), room), min(round.owed(seat), room)
    added, base = (paid - owed, pot + owed) if total > round.betting.high else (paid, pot - paid)
    return added / max(CHIP, base)
