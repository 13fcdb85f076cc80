"""Follows a line of moves, and narrows each player's range by how the solution would have played.

A move that the solution does not make is read by solving again for a player who has no other way to make it.
That player brings their best hands along, so the answer to an odd size gives nothing away.
"""

from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np

from feltwork.games.poker import Round
from feltwork.games.poker.moves import Move
from feltwork.strategy.poker.hands import holdem_hands
from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.poker.starting import ORDER
from feltwork.strategy.preflop import book
from feltwork.strategy.preflop.betting import FOLD, Line, Setup, actor_of, after, depth_of
from feltwork.strategy.preflop.payoffs import NAMES
from feltwork.strategy.preflop.plans import Plan, solve
from feltwork.strategy.preflop.sizes import blind_of, is_limp, usual_moves
from feltwork.strategy.preflop.solution import SLIP

_UNUSUAL = 0.01  # a move that less of the range makes says little about the hand
_LOOSE_CALL, _LOOSE_RAISE = 0.06, 0.012  # how often any hand makes an unusual move
_PREMIUM, _OVERPLAY = ("KK", "QQ", "AKs", "AKo"), 0.5  # how often they re-raise all-in, at least
_MOST_OF, _USUAL_DEPTH = 0.5, 100  # of the stack; in big blinds
_SAME_SIZE = log(1.26)  # the book's range also serves for a raise so much larger or smaller


class Spot(NamedTuple):
    round: Round
    ranges: dict[int, Floats]  # by player and name, for all who have not folded
    plans: dict[Line, Plan]  # for the decisions ahead that are solved already


class Reading(NamedTuple):
    """What a move says, and what it is worth."""

    shares: Floats
    values: Floats
    plans: dict[Line, Plan]


@lru_cache(maxsize=2048)
def spot_after(setup: Setup, line: Line) -> Spot:
    if not line:
        round = setup.deal()
        return Spot(round, {player.seat: np.ones(NAMES) for player in round.still_in}, {})
    before, move = spot_after(setup, line[:-1]), line[-1]
    actor, ranges = actor_of(before.round).seat, dict(before.ranges)
    if move == FOLD:
        del ranges[actor]
        plans = before.plans
    elif is_limp(before.round, move):
        ranges[actor], plans = _limping_range(), {}
    else:
        shares, _, plans = read(setup, line[:-1], move)
        if ((overplayed := _overplayed(before.round, move)) > shares).any():
            shares, plans = np.maximum(shares, overplayed), {}
        ranges[actor] = ranges[actor] * shares
    ahead = {ahead[1:]: plan for ahead, plan in plans.items() if ahead[:1] == (move,)}
    return Spot(after(before.round, move), ranges, ahead)


@lru_cache(maxsize=512)
def plans_after(setup: Setup, line: Line) -> dict[Line, Plan]:
    """For the decision that the line leads to, and for some that follow."""
    round, ranges, plans = spot_after(setup, line)
    if () in plans:
        return plans
    page = None if setup.prizes else book.look_up(round)
    return {(): page} if page else solve(round, usual_moves(round), ranges, setup.prizes)


@lru_cache(maxsize=512)
def read(setup: Setup, line: Line, move: Move, *, is_sound: bool = False) -> Reading:
    """Unless its player `is_sound`, an unusual move may also come from any hand."""
    round, ranges, _ = spot_after(setup, line)
    usual, own = usual_moves(round), ranges[actor_of(round).seat] * holdem_hands().counts
    like = _nearest(usual, move)

    def is_usual(reading: Reading) -> bool:
        return bool(own @ reading.shares > _UNUSUAL * own.sum())

    def among(moves: tuple[Move, ...], slip: float) -> Reading:
        slips = np.array([slip if one == move else SLIP for one in moves])
        return _reading(solve(round, moves, ranges, setup.prizes, slips), move, slip)

    if like == move or (like and _book_serves(setup, round, like, move)):
        if is_usual(reading := _reading(plans_after(setup, line), like, SLIP)):
            return reading if like == move else reading._replace(plans={})
    elif like and len(usual) > 2:
        resized = tuple([move if one == like else one for one in usual])
        if is_usual(reading := among(resized, SLIP)):
            return reading
    alone = tuple(dict.fromkeys([usual[0], move]))
    return among(alone, SLIP if is_sound else _LOOSE_RAISE if move.is_wager else _LOOSE_CALL)


def _limping_range() -> Floats:
    """People limp with about half their hands, and at times with the best, which no solution would do."""
    counts = holdem_hands().counts
    return np.asarray(np.interp(counts.cumsum() / counts.sum(), (0.25, 0.6, 1), (1, 0.15, 0.08)))


def _overplayed(round: Round, move: Move) -> Floats:
    """People go all-in with these even where the solution would rather call, and so kings must not fold."""
    depth = depth_of(round)
    is_shove = move.is_wager and move.total >= _MOST_OF * depth and round.betting.aggressor is not None
    return (
        np.isin(ORDER, _PREMIUM) * is_shove * _OVERPLAY * min(1, _USUAL_DEPTH * blind_of(round) / depth) ** 2
    )


def _reading(plans: dict[Line, Plan], move: Move, slip: float) -> Reading:
    plan = plans[()]
    at = plan.moves.index(move)
    return Reading(slip + (1 - slip) * plan.shares[at], plan.values[at], plans)


def _nearest(usual: tuple[Move, ...], move: Move) -> Move | None:
    alike = [one for one in usual if one.verb == move.verb]
    return min(alike, key=lambda one: abs(log((one.total + 1) / (move.total + 1))), default=None)


def _book_serves(setup: Setup, round: Round, like: Move, move: Move) -> bool:
    return abs(log(like.total / move.total)) < _SAME_SIZE and not setup.prizes and bool(book.look_up(round))
