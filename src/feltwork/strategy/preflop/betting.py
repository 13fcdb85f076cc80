"""The betting before the flop, played by the engine with unknown cards.

Players are numbered in the order in which they act after the flop, so that equal spots are one spot.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from feltwork.cards import HIDDEN, Card
from feltwork.chips import Chips, to_amount
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker import HOLDEM, Round, Rules, streets
from feltwork.games.poker.moves import Move
from feltwork.games.poker.positions import Positions
from feltwork.games.poker.state import Player
from feltwork.strategy.poker.situation import prizes_at_stake

Line: TypeAlias = tuple[Move, ...]

FOLD = Move("fold")
_NOBODY = -1


class Setup(NamedTuple):
    """All that is known before anyone acts."""

    rules: Rules
    stacks: tuple[Chips, ...]
    positions: Positions
    prizes: tuple[Chips, ...] = ()  # none if only chips count

    def deal(self) -> Round:
        # An all-in then stops at the question of two runs, short of a showdown that would need cards.
        rules = replace(self.rules, run_twice=True)
        return streets.deal(HOLDEM.variant, rules, self.stacks, self.positions, _unknown)


def read_betting(hand: HandHistory) -> tuple[Setup, list[int], Line]:
    """A hand's setup, each player's seat, and the moves before the flop."""
    turns = hand.turns()
    round, move = next(turns)
    seats, unit, line = list(round.players), round.rules.unit, []
    small, big = [seats.index(seat) if seat in seats else _NOBODY for seat in round.blinds]
    setup = Setup(
        round.rules,
        tuple([player.opening // unit * unit for player in round.players.values()]),
        Positions(len(seats) - 1, small, big),
        prizes_at_stake(hand.prizes, len(seats)),
    )
    while move and not is_over(round):
        line.append(move)
        round, move = next(turns)
    return setup, seats, tuple(line)


def after(round: Round, move: Move) -> Round:
    return streets.apply(round, actor_of(round).seat, move, _unknown)


def is_over(round: Round) -> bool:
    return round.phase != HOLDEM.variant.streets[0].name


def actor_of(round: Round) -> Player:
    assert round.actor is not None
    return round.players[round.actor]


def standing(round: Round) -> list[Player]:
    return [player for player in round.players.values() if not player.folded]


def depth_of(round: Round) -> Chips:
    """The most that the actor can bet in all, and be called."""
    own = actor_of(round)
    rivals = [player.bet + player.behind for player in standing(round) if player is not own]
    return min(own.bet + own.behind, max(rivals))


def command_of(move: Move) -> str:
    return f"{move.verb} {to_amount(move.total)}" if is_wager(move) else move.verb


def is_wager(move: Move) -> bool:
    return move.verb in ("bet", "raise")


def _unknown(out: Sequence[Card], to: Sequence[int | None]) -> list[Card]:
    return [HIDDEN] * len(to)
