"""Follows a hand of hold'em once two players are left after the flop, and solves each round as it comes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace

from feltwork.chips import CHIP
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.moves import read_move
from feltwork.games.poker.state import Round
from feltwork.odds.poker.advice.rounds import Ranges, Solved, Surprise, solve_reply, solve_round
from feltwork.odds.poker.advice.translation import HeadsUp, is_heads_up
from feltwork.strategy import thumb
from feltwork.strategy.answer import RangePlay
from feltwork.strategy.poker.hands import unblocked
from feltwork.strategy.poker.ranges import Floats, normalized
from feltwork.strategy.poker.replay import Replay

_FORESEEN = 0.03  # of a range: the replies to a rarer move have been learnt too little
_DOUBT = 0.04  # of a range is left to the hands that its player should not have


class _Step(NamedTuple):
    solved: Solved
    move_values: Floats | None = None  # by hand: what the last move was worth, if it was not foreseen


def play(replay: Replay, also: str | None = None) -> RangePlay:
    now, solved = HeadsUp(replay.round, replay.prizes), _step(_public(replay.hand, replay.round)).solved
    moves, shares, values = list(map(now.command, solved.moves)), solved.shares, solved.values
    if also and also not in moves:
        moves, shares = [*moves, also], np.vstack([shares, 0 * shares[0]])
        values = np.vstack([values, _value_of(also, replay, now, solved)])
    ranges, chips = dict(zip(now.seats, solved.ranges, strict=True)), replay.round.rules.unit / CHIP
    margin = solved.margin * chips
    return RangePlay(tuple(moves), shares, values * chips, ranges, True, margin, bool(replay.prizes))


def _value_of(action: str, replay: Replay, now: HeadsUp, solved: Solved) -> Floats:
    move = now.move(read_move(replay.round, replay.actor, action))
    if move in solved.moves:
        return np.asarray(solved.values[solved.moves.index(move)])
    if move.verb == "fold":
        return np.zeros(solved.values.shape[1])
    hand = replace(replay.hand, moves=(*replay.hand.moves, f"{replay.actor} {action}"))
    values = _step(_public(hand, replay.round)).move_values
    assert values is not None
    return values


def _public(hand: HandHistory, round: Round) -> bytes:
    """All that a decision's solution depends on, as a key."""
    nobody, board = ("",) * len(hand.stacks), "".join(round.board)
    return msgspec.msgpack.encode(replace(hand, names=nobody, cards=nobody, board=board, hero=None, number=0))


@lru_cache(maxsize=128)
def _step(public: bytes) -> _Step:
    """A later decision of the hand finds the earlier ones here, or else solves them again alike."""
    replay = Replay(msgspec.msgpack.decode(public, type=HandHistory))
    round, now = replay.round, HeadsUp(replay.round, replay.prizes)
    if not (replay.turns and is_heads_up(replay.turns[-1][0])):
        ranges = list(map(thumb.ranges(replay).__getitem__, now.seats))
        return _Step(solve_round(now.setup, now.opening, _doubted(ranges, round)))
    before, last_move = replay.turns[-1]
    last = _step(_public(replace(replay.hand, moves=replay.hand.moves[:-1]), before)).solved
    was, own = HeadsUp(before, replay.prizes), last.ranges[last.player]
    move = was.move(last_move)
    made = own * last.shares[last.moves.index(move)] if move in last.moves else 0 * own
    if round.street > before.street:
        ranges = list(last.ranges)
        ranges[last.player] = made + _DOUBT * own
        return _Step(solve_round(now.setup, now.opening, _doubted(ranges, round), last.work))
    if made.sum() >= _FORESEEN * own.sum():
        return _Step(last.following[move])
    surprise = Surprise(was.opening.paid[last.player], (last.shares * last.values).sum(axis=0))
    ranges_before = _doubted(last.ranges, round, _DOUBT / 4)
    return _Step(*solve_reply(surprise, now.setup, now.opening, ranges_before, last.work))


def _doubted(ranges: Sequence[Floats], round: Round, doubt: float = _DOUBT) -> Ranges:
    """With a little of every hand that the board allows, so that no move is impossible."""
    possible = normalized(unblocked(round.board).astype(float))
    first, second = [normalized((held + 1e-12) * possible) + doubt * possible for held in ranges]
    return first, second
