"""The solved play in a real hand, by seat and for all 1,326 hands. No hole card is read."""

import numpy as np

from feltwork.chips import CHIP
from feltwork.errors import InputError
from feltwork.games.example_hands import is_preflop
from feltwork.games.poker.moves import read_move
from feltwork.strategy.answer import RangePlay
from feltwork.strategy.poker.hands import holdem_hands
from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.poker.replay import Replay
from feltwork.strategy.preflop.betting import FOLD, read_betting
from feltwork.strategy.preflop.reading import Spot, plans_after, read, spot_after

_LEAST_WEIGHT = 0.001
_APART = 1.5  # values from two solutions may be so much further apart than those from one


def play(replay: Replay, also: str | None = None) -> RangePlay:
    """For whoever is to act. `also` is a move to rate though it is not played. Raises `InputError`."""
    setup, seats, line = read_betting(replay)
    spot = spot_after(setup, line)
    if not is_preflop(spot.round):
        raise InputError("The betting before the flop is over. Give the hand up to one of its decisions.")
    moves, shares, values, margin = plans_after(setup, line)[()]
    if also and (made := read_move(replay.round, replay.actor, also)) not in moves:
        worth = np.zeros_like(values[0]) if made == FOLD else read(setup, line, made, is_sound=True).values
        # Rivals who expect the move are not those whom the other values assume, so it may seem too good.
        values = np.vstack([values, np.minimum(worth, values.max(axis=0))])
        margin *= 1 if made == FOLD else _APART
        moves, shares = (*moves, made), np.vstack([shares, np.zeros_like(worth)])
    names, chips = holdem_hands().names, setup.rules.unit / CHIP
    return RangePlay(
        tuple([move.command for move in moves]),
        shares[:, names],
        values[:, names] * chips,
        _by_seat(spot, seats),
        solved=setup.rules.limit != "fixed",
        margin=margin * chips,
        prizes_count=bool(setup.prizes),
    )


def ranges(replay: Replay) -> dict[int, Floats]:
    """By seat, the weights with which each player who has not folded came through the first betting round."""
    setup, seats, line = read_betting(replay)
    return _by_seat(spot_after(setup, line), seats)


def _by_seat(spot: Spot, seats: list[int]) -> dict[int, Floats]:
    names = holdem_hands().names
    return {
        seats[player]: np.maximum(weights / weights.max(), _LEAST_WEIGHT)[names]
        for player, weights in spot.ranges.items()
    }
