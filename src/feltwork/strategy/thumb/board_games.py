"""The rules of thumb at hold'em after the flop, and at Omaha."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec.structs import replace

from feltwork.games.hand_history import HandHistory
from feltwork.strategy import preflop
from feltwork.strategy.answer import Answer, RangePlay
from feltwork.strategy.poker.hands import Hands, OmahaHands, hands_for, holdem_hands
from feltwork.strategy.poker.ranges import Floats, normalized
from feltwork.strategy.poker.situation import Choice, Situation, choices
from feltwork.strategy.thumb import omaha, reading, shares
from feltwork.strategy.thumb.answers import decision
from feltwork.strategy.thumb.outlook import Board
from feltwork.strategy.thumb.shares import Strategy

_board = lru_cache(maxsize=32)(Board)


@dataclass(frozen=True)
class _WithBoard:
    hands: Hands

    def first_ranges(self, players: int) -> Sequence[Floats]:
        return [self.hands.everything] * players

    def carried(self, held: Floats, player: int, spot: Situation) -> Floats:
        possible: Floats = held * _board(self.hands, spot.board).possible
        return possible

    def strategy(
        self, spot: Situation, ranges: Sequence[Floats], faced: Choice | None, also: tuple[int, ...]
    ) -> Strategy:
        if isinstance(self.hands, OmahaHands) and not spot.board:
            return omaha.strategy(self.hands, spot, ranges, also)
        return shares.strategy(_board(self.hands, spot.board), spot, ranges, faced, also)


@dataclass(frozen=True)
class _FromTheFlop(_WithBoard):
    """Hold'em, whose ranges before the flop are solved."""

    opening: tuple[Choice, ...]  # the moves up to the flop, by which the caches know the hand
    hand: HandHistory = field(compare=False)

    def first_ranges(self, players: int) -> Sequence[Floats]:
        held, anything = preflop.ranges(self.hand), self.hands.everything
        return [normalized(held.get(seat, anything)) for seat in self.hand.replay().players]


def answer(hand: HandHistory, also: str | None = None) -> Answer:
    """For the player to act, whose cards must be known. `also` is a move to value beside the usual ones."""
    now = decision(hand, also)
    hands = hands_for(now.round.variant, now.cards)
    if hands is holdem_hands():
        found = reading.strategy(*_holdem(hand, now.past), now.spot, now.also)
        return now.answer(found, hands.row_of(now.cards))._replace(play=play(hand, also))
    return now.answer(
        reading.strategy(_WithBoard(hands), now.past, now.spot, now.also), hands.row_of(now.cards)
    )


def play(hand: HandHistory, also: str | None = None) -> RangePlay:
    """At hold'em after the flop. It reads nobody's cards."""
    now = decision(hand, also)
    found = reading.strategy(*_holdem(hand, now.past), now.spot, now.also)
    moves, rows = tuple(now.rows(found)), list(now.rows(found).values())
    prizes = bool(now.spot.stakes.prizes)
    return RangePlay(moves, found.shares[rows], found.values[rows], ranges(hand), False, found.margin, prizes)


def ranges(hand: HandHistory) -> dict[int, Floats]:
    """At hold'em, by the seat of each player who has not folded: what their play so far suggests."""
    players = hand.replay().players
    *past, (spot, _, _) = choices(replace(hand, hero=next(iter(players))))
    reads = reading.reads(*_holdem(hand, reading.telling(past)), spot)
    return {
        seat: read.suspected
        for (seat, one), read in zip(players.items(), reads, strict=True)
        if not one.folded
    }


def _holdem(hand: HandHistory, past: tuple[Choice, ...]) -> tuple[_FromTheFlop, tuple[Choice, ...]]:
    opening = tuple([choice for choice in past if not choice.situation.board])
    return _FromTheFlop(holdem_hands(), opening, hand), past[len(opening) :]
