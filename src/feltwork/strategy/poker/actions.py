"""The moves made so far in a hand, with each bet measured against the pot."""

from collections.abc import Iterator
from typing import NamedTuple

from feltwork.chips import Chips
from feltwork.games.poker import Round
from feltwork.strategy.poker.replay import Replay


class Action(NamedTuple):
    seat: int
    phase: str
    verb: str  # check, call, bringin, bet, raise or draw
    size: float  # cards drawn; or, in pots, what a bet or raise added or a call matched


def actions(replay: Replay) -> Iterator[Action]:
    """No seat counts as staking more than the second stack, since what cannot be matched changes nothing."""
    unit = replay.round.rules.unit
    cap = sorted([player.opening for player in replay.round.players.values()])[-2] // unit * unit
    for round, move in replay.turns:
        if round.actor is None or move.verb == "fold":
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
    return added / max(round.rules.unit, base)
