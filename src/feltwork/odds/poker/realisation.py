"""`python -m feltwork.odds.poker.realisation` measures the figures in strategy/preflop/flops.py.

It solves flops after the commonest lines, and fits what each hand wins beyond its equity to its traits.
"""

import random
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

import numpy as np
import typer
from msgspec.structs import replace

from feltwork.cards import DECK
from feltwork.chips import CHIP
from feltwork.games.example_hands import example_hand, with_moves
from feltwork.games.hand_history import HandHistory
from feltwork.odds import equity
from feltwork.odds.poker.advice.boards import boards_from
from feltwork.odds.poker.advice.sizes import ThinTree
from feltwork.odds.poker.advice.translation import HeadsUp
from feltwork.odds.poker.notation import parse_range
from feltwork.odds.poker.solver.engine import Engine
from feltwork.odds.poker.solver.sizes import Sizes
from feltwork.odds.poker.solver.tree import Decision, Round
from feltwork.strategy import preflop
from feltwork.strategy.poker.hands import holdem_hands, unblocked
from feltwork.strategy.poker.ranges import Floats, normalized
from feltwork.strategy.poker.replay import Prizes, Replay
from feltwork.strategy.poker.starting import ORDER, class_of
from feltwork.strategy.preflop.flops import TRAIT_NAMES, TRAITS, depth_factor

# Seats, big blinds, and the moves at blinds of 5 and 10.
_LINES = (
    (6, 100, "fold, fold, fold, raise 25, fold, call"),
    (6, 100, "raise 25, fold, fold, fold, fold, call"),
    (6, 100, "fold, fold, raise 25, call, fold, fold"),
    (6, 100, "fold, fold, fold, raise 25, fold, raise 105, call"),
    (6, 100, "fold, fold, raise 25, raise 80, fold, fold, call"),
    (2, 100, "raise 25, call"),
    (2, 100, "call, check"),
    (6, 100, "fold, fold, fold, raise 25, fold, raise 105, raise 231, call"),
    (6, 25, "fold, fold, raise 20, fold, fold, call"),
    (6, 100, "fold, fold, fold, fold, raise 30, call"),
)
_CALLS = "22-JJ,A2s-AQs,K9s+,Q9s+,J9s+,T8s+,97s+,86s+,75s+,64s+,53s+,AJo,AQo,KQo"
_CROWDS = (
    ("15%", "55-QQ,A9s+,A5s,KTs+,QTs+,JTs,T9s,87s,AQo+", _CALLS),
    ("25%", _CALLS, "50%"),
    ("40%", "60%", "random"),
)
_ITERATIONS = 35
_STRAY = 0.04  # of a range is any two cards, so that every hand is measured


class _DeepTree(ThinTree):
    """With bets large enough to put deep stacks in."""

    def _now(self, decision: Decision) -> tuple[int, ...]:
        return [(33, 100), (75,), (75,), ()][min(3, sum(move.total > 0 for move in decision.line))]

    def _later(self, round: Round, decision: Decision) -> tuple[int, ...]:
        return [(75, 250), (100,), ()][min(2, sum(move.total > 0 for move in decision.line))]


class _CheckedTree(ThinTree):
    def _sizes(self, round: Round, decision: Decision) -> Sizes:
        return ()


def measure(flops: Annotated[int, typer.Option(min=1, help="For each of ten lines.")] = 20) -> None:
    """Print what each trait of a starting hand is worth after the flop."""
    luck = random.Random(1)
    samples: list[tuple[Floats, Floats, Floats]] = []
    with typer.progressbar(_LINES) as lines:
        for seats, depth, moves in lines:
            hand = with_moves(example_hand([depth * 10 * CHIP] * seats), moves.split(", "))
            samples += _samples(hand, list(islice(_flops(luck), flops)))
    terms, gains, weights = map(np.concatenate, zip(*samples, strict=True))
    *implied, position = _fit(terms, gains, weights)
    for name, pots, power in zip(TRAIT_NAMES, implied, _crowd_powers(), strict=True):
        print(f"{name}: {pots:.2f}, {power:.2f}")
    print(f"position: {position:.3f}")


def _flops(luck: random.Random) -> Iterator[str]:
    """Dealt through whole decks, so that each card comes about as often."""
    while deck := luck.sample(DECK, len(DECK)):
        yield from ("".join(deck[at : at + 3]) for at in range(0, len(deck) - 2, 3))


def _samples(hand: HandHistory, boards: list[str]) -> Iterator[tuple[Floats, Floats, Floats]]:
    """For each player, by name: the model's terms, the pots won beyond equity, and how much it counts."""
    hands, round, found = holdem_hands(), hand.replay(), preflop.ranges(Replay(hand))
    ranges = [normalized(found[player.seat]) + _STRAY / len(hands.names) for player in round.still_in]
    gains, met = np.sum([_gains(replace(hand, board=board), ranges) for board in boards], axis=0)
    for player, own in enumerate(round.still_in):
        rival = np.bincount(hands.names, ranges[1 - player]) / hands.counts
        won, paid = (hands.beats @ rival)[:, None] * TRAITS, (hands.meets - hands.beats) * rival @ TRAITS
        terms = np.column_stack(
            [(won - paid) / (hands.meets @ rival)[:, None], [2 * player - 1] * len(ORDER)]
        )
        gain = np.bincount(hands.names, gains[player]) / np.bincount(hands.names, met[player])
        weights = np.bincount(hands.names, ranges[player] + 0.1 / len(hands.names))
        yield terms * depth_factor(round, own), gain, weights.astype(float)


def _gains(hand: HandHistory, ranges: list[Floats]) -> Floats:
    """By player and hand, summed over the rival's hands: the pots won beyond equity, and those hands."""
    round = hand.replay()
    possible = unblocked(round.board)
    weights = [one * possible / one.max() for one in ranges]

    def engine(tree: type[ThinTree]) -> Engine:
        start = HeadsUp(round, Prizes())
        return Engine(start.setup, tree(start.setup, start.opening), boards_from(round.board), weights)

    played, checked = engine(_DeepTree), engine(_CheckedTree)
    for _ in range(_ITERATIONS):
        played.iterate()
    gains = [played.hand_values(player) - checked.hand_values(player) for player in (0, 1)]
    return np.where(possible, [gains, [played.facing(0), played.facing(1)]], 0)


def _crowd_powers() -> Floats:
    """How far the odds against beating three rivals fall short of the sum of those against beating each."""
    powers = []
    for crowd in _CROWDS:
        among = np.array(
            [equity([name, *crowd], deals=10_000, seed=1, workers=1).equity[0] for name in ORDER]
        )
        powers.append(np.log(sum(map(_odds_against, crowd)) / (1 / among - 1)) / np.log(len(crowd)))
    return _fit(TRAITS, np.mean(powers, axis=0), np.sqrt(holdem_hands().counts))


def _odds_against(text: str) -> Floats:
    hands, held = holdem_hands(), {class_of(cards) for cards in parse_range(text)}
    rival = np.array([name in held for name in ORDER])
    return np.asarray((hands.meets @ rival) / (hands.beats @ rival) - 1)


def _fit(terms: Floats, measured: Floats, weights: Floats) -> Floats:
    root = np.sqrt(weights)
    return np.asarray(np.linalg.lstsq(terms * root[:, None], measured * root)[0], float)


if __name__ == "__main__":
    typer.run(measure)
