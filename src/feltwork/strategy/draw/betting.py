"""The bets at draw: the trained strategy where it fits, and else the rules of thumb, which value them all."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from feltwork.strategy.answer import Answer
from feltwork.strategy.draw.classes import CLASSES, MOST_DRAWN, textbook_count
from feltwork.strategy.draw.planned import class_held, planned_bets
from feltwork.strategy.draw.strategy_file import read_strategy
from feltwork.strategy.poker.ranges import Floats, Indexes
from feltwork.strategy.poker.replay import Replay
from feltwork.strategy.poker.situation import Choice, Situation
from feltwork.strategy.thumb import reading, shares
from feltwork.strategy.thumb.answers import Decision, with_doubt
from feltwork.strategy.thumb.outlook import Outlook
from feltwork.strategy.thumb.shares import Strategy

_ODD_DRAWS = (0.0002, 0.03, 0.1, 0.01)  # how often a hand draws so many cards against the textbook


def answer(replay: Replay, also: str | None = None) -> Answer:
    """For the player who is to bet. `also` is a move to value beside the usual ones."""
    now, rules, planned = Decision(replay, also), replay.round.rules, planned_bets(replay)
    totals = {move.total // rules.unit for move in planned if move.is_wager}
    dealing = _WithDraw(min(rules.max_discards, MOST_DRAWN))
    found = reading.strategy(dealing, now.past, now.spot, tuple(sorted({*now.also, *totals})))
    ruled = now.answer(found, class_held(replay))
    if not planned:
        return ruled
    by_command = {move.command: share for move, share in planned.items()}
    moves = [rated._replace(share=by_command.get(rated.move, 0.0)) for rated in ruled.moves]
    return with_doubt(ruled._replace(moves=tuple(moves)))


class _WithDraw(NamedTuple):
    most_drawn: int

    def first_ranges(self, players: int) -> Sequence[Floats]:
        return [_outlook(self.most_drawn, 1).everything] * players

    def carried(self, held: Floats, player: int, spot: Situation) -> Floats:
        count = min(spot.drew[player], self.most_drawn)
        drawing = held * np.where(_counts(self.most_drawn) == count, 1, _ODD_DRAWS[count])
        drawn: Floats = drawing @ _draws()[count]
        return drawn

    def strategy(
        self, spot: Situation, ranges: Sequence[Floats], faced: Choice | None, also: tuple[int, ...]
    ) -> Strategy:
        return shares.strategy(_outlook(self.most_drawn, 1 - spot.street), spot, ranges, faced, also)


class _Classes(Outlook):
    """A hand's place is its class at the showdown."""

    def __init__(self, most_drawn: int, to_come: int) -> None:
        self.to_come, self.underdog = to_come, 0.05 * most_drawn * to_come
        self.everything = np.array(read_strategy().deal.shares)
        self._becomes = _draws()[_counts(most_drawn), np.arange(CLASSES)] if to_come else np.eye(CLASSES)
        if not to_come:
            self.everything = np.full(CLASSES, 1 / CLASSES)

    def _places(self, held: Floats) -> Floats:
        return held[None] @ self._becomes

    def _by_hand(self, by_place: Floats) -> Floats:
        means: Floats = self._becomes @ by_place[0]
        return means


_outlook = cache(_Classes)


@cache
def _draws() -> Floats:
    return np.array(read_strategy().deal.draws)


@cache
def _counts(most_drawn: int) -> Indexes:
    return np.array([textbook_count(hand, most_drawn) for hand in range(CLASSES)])
