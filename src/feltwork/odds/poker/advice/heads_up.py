"""Follows a hand of hold'em once two players are left after the flop, and solves each round as it comes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace

from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.state import Round
from feltwork.odds.poker.advice.duel import Duel, is_duel
from feltwork.odds.poker.advice.rounds import Ranges, Solved, Surprise, solve_reply, solve_round
from feltwork.strategy import thumb
from feltwork.strategy.answer import RangePlay
from feltwork.strategy.poker.hands import unblocked
from feltwork.strategy.poker.ranges import Floats, normalized

_FORESEEN = 0.03  # of a range: the replies to a rarer move have been learnt too little
_DOUBT = 0.04  # of a range is left to the hands that its player should not have


class _Step(NamedTuple):
    solved: Solved
    move_values: Floats | None = None  # by hand: what the last move was worth, if it was not foreseen


def play(hand: HandHistory, also: str | None = None) -> RangePlay:
    duel, solved = Duel(hand.replay(), hand.prizes), _step(_public(hand)).solved
    moves, shares, values = [duel.command(move) for move in solved.moves], solved.shares, solved.values
    if also and also not in moves:
        moves, shares = [*moves, also], np.vstack([shares, 0 * shares[0]])
        values = np.vstack([values, _value_of(also, hand, duel, solved)])
    ranges = dict(zip(duel.seats, solved.ranges, strict=True))
    return RangePlay(tuple(moves), shares, values, ranges, True, solved.margin, bool(duel.problem.prizes))


def _value_of(action: str, hand: HandHistory, duel: Duel, solved: Solved) -> Floats:
    move = duel.move(action)
    if move in solved.moves:
        return np.asarray(solved.values[solved.moves.index(move)])
    if move.verb == "fold":
        return np.zeros(solved.values.shape[1])
    values = _step(_public(replace(hand, moves=(*hand.moves, f"{duel.round.actor} {action}")))).move_values
    assert values is not None
    return values


def _public(hand: HandHistory) -> bytes:
    """All that a decision's solution depends on, as a key."""
    nobody = ("",) * len(hand.stacks)
    board = "".join(hand.replay().board)
    return msgspec.msgpack.encode(replace(hand, names=nobody, cards=nobody, board=board, hero=None, number=0))


@lru_cache(maxsize=128)
def _step(public: bytes) -> _Step:
    """A later decision of the hand finds the earlier ones here, or else solves them again alike."""
    hand = msgspec.msgpack.decode(public, type=HandHistory)
    *earlier, round = [round for round, _ in hand.turns()]
    duel = Duel(round, hand.prizes)
    if not (earlier and is_duel(before := earlier[-1])):
        ranges = list(map(thumb.ranges(hand).__getitem__, duel.seats))
        return _Step(solve_round(duel.problem, duel.opening, _doubted(ranges, round)))
    last, was = _step(_public(replace(hand, moves=hand.moves[:-1]))).solved, Duel(before, hand.prizes)
    move, own = was.move(hand.moves[-1].partition(" ")[2]), last.ranges[last.player]
    made = own * last.shares[last.moves.index(move)] if move in last.moves else 0 * own
    if round.street > before.street:
        ranges = list(last.ranges)
        ranges[last.player] = made + _DOUBT * own
        return _Step(solve_round(duel.problem, duel.opening, _doubted(ranges, round), last.work))
    if made.sum() >= _FORESEEN * own.sum():
        return _Step(last.following[move])
    surprise = Surprise(was.opening.paid[last.player], (last.shares * last.values).sum(axis=0))
    ranges_before = _doubted(last.ranges, round, _DOUBT / 4)
    return _Step(*solve_reply(surprise, duel.problem, duel.opening, ranges_before, last.work))


def _doubted(ranges: Sequence[Floats], round: Round, doubt: float = _DOUBT) -> Ranges:
    """With a little of every hand that the board allows, so that no move is impossible."""
    possible = normalized(unblocked(round.board).astype(float))
    first, second = [normalized((held + 1e-12) * possible) + doubt * possible for held in ranges]
    return first, second
