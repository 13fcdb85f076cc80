"""The rules of thumb at hold'em after the flop, and at Omaha."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from feltwork.games.poker.state import Cards
from feltwork.strategy import preflop
from feltwork.strategy.answer import Answer
from feltwork.strategy.poker.hands import Hands, OmahaHands, hands_for, holdem_hands, unblocked
from feltwork.strategy.poker.ranges import Floats, normalized
from feltwork.strategy.poker.replay import Replay
from feltwork.strategy.poker.situation import Choice, Situation
from feltwork.strategy.thumb import omaha, reading, shares
from feltwork.strategy.thumb.answers import Decision
from feltwork.strategy.thumb.outlook import Board
from feltwork.strategy.thumb.shares import Strategy

_board = lru_cache(maxsize=32)(Board)


@lru_cache(maxsize=4)
def _possible(hands: Hands, board: Cards) -> Floats:
    return np.asarray(unblocked(board)[hands.pairs.T].all(axis=0), float)


@dataclass(frozen=True)
class _WithBoard:
    hands: Hands

    def first_ranges(self, players: int) -> Sequence[Floats]:
        return [self.hands.everything] * players

    def carried(self, held: Floats, player: int, spot: Situation) -> Floats:
        return held * _possible(self.hands, spot.board)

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
    replay: Replay = field(compare=False)

    def first_ranges(self, players: int) -> Sequence[Floats]:
        held, anything = preflop.ranges(self.replay), self.hands.everything
        return [normalized(held.get(seat, anything)) for seat in self.replay.round.players]


def answer(replay: Replay, also: str | None = None) -> Answer:
    """For the player to act, whose cards must be known. `also` is a move to value beside the usual ones."""
    now, hands = Decision(replay, also), hands_for(replay.round.variant, replay.cards)
    row = hands.row_of(replay.cards)
    if isinstance(hands, OmahaHands):
        return now.answer(reading.strategy(_WithBoard(hands), now.past, now.spot, now.also), row)
    found = reading.strategy(*_holdem(replay, now), now.spot, now.also)
    return now.answer(found, row)._replace(play=now.play(found, ranges(replay)))


def ranges(replay: Replay) -> dict[int, Floats]:
    """At hold'em, by the seat of each player who has not folded: what their play so far suggests."""
    now = Decision(replay)
    reads = zip(replay.round.players.values(), reading.reads(*_holdem(replay, now), now.spot), strict=True)
    return {player.seat: read.suspected for player, read in reads if not player.folded}


def _holdem(replay: Replay, now: Decision) -> tuple[_FromTheFlop, tuple[Choice, ...]]:
    opening = tuple([choice for choice in now.past if not choice.situation.board])
    return _FromTheFlop(holdem_hands(), opening, replay), now.past[len(opening) :]
