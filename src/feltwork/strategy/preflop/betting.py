"""The betting before the flop, played by the engine with unknown cards.

Players are numbered in the order in which they act after the flop, so that equal spots are one spot.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from feltwork.cards import HIDDEN, Card
from feltwork.chips import Chips
from feltwork.games.example_hands import is_preflop, without_cards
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
        return streets.deal(HOLDEM.variant, self.rules, self.stacks, self.positions, _unknown)


def read_betting(hand: HandHistory) -> tuple[Setup, list[int], Line]:
    """A hand's setup, each player's seat, and the moves before the flop."""
    turns = without_cards(hand).turns()
    round, move = next(turns)
    seats, unit, line = list(round.players), round.rules.unit, []
    small, big = [seats.index(seat) if seat in seats else _NOBODY for seat in round.blinds]
    setup = Setup(
        round.rules,
        tuple([player.opening // unit * unit for player in round.players.values()]),
        Positions(len(seats) - 1, small, big),
        prizes_at_stake(hand.prizes, len(seats)),
    )
    while move and is_preflop(round):
        line.append(move)
        round, move = next(turns)
    return setup, seats, tuple(line)


def after(round: Round, move: Move) -> Round:
    return streets.apply(round, actor_of(round).seat, move, _unknown)


def actor_of(round: Round) -> Player:
    assert round.actor is not None
    return round.players[round.actor]


def depth_of(round: Round) -> Chips:
    """The most that the actor can bet in all, and be called."""
    own = actor_of(round)
    rivals = [player.bet + player.behind for player in round.still_in if player is not own]
    return min(own.bet + own.behind, max(rivals))


def pot_after_call(round: Round) -> Chips:
    """As much of it as the actor can win. Some rules have no forced bet, and then the smallest stands in."""
    own, call = actor_of(round), round.legal.call
    pot = call + sum(min(player.live, own.live + call) + player.dead for player in round.players.values())
    return max(pot, round.rules.smallest_bet)


def _unknown(out: Sequence[Card], to: Sequence[int | None]) -> list[Card]:
    return [HIDDEN] * len(to)
