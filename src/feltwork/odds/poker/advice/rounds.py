"""Solves one betting round between two ranges, from its start or from a move that was not foreseen."""

from typing import NamedTuple, TypeAlias

import numpy as np

from feltwork.odds.poker.advice.boards import boards_from
from feltwork.odds.poker.advice.sizes import ThinTree
from feltwork.odds.poker.solver.arrays import Pass
from feltwork.odds.poker.solver.engine import Engine
from feltwork.odds.poker.solver.lines import Move
from feltwork.odds.poker.solver.spot import Setup
from feltwork.odds.poker.solver.tree import Decision
from feltwork.strategy.poker.ranges import Floats, normalized, pruned

Ranges: TypeAlias = tuple[Floats, Floats]

# Work is counted in updates of a regret, which unlike seconds are the same on every computer.
_ROUND_WORK, _HAND_WORK = 200_000_000, 950_000_000
_LEAST_ITERATIONS, _MOST_ITERATIONS = 12, (60, 60, 300)  # by street
_REPLY_ITERATIONS = (36, 36, 300)  # one reply is sooner learnt than a whole round
_MARGINS = (0.08, 0.04, 0.02)  # of the pot, by street: about how far a value may be off
_RARE_SHARE = 0.003  # any larger, and bluffs that are spread thinly over many hands would go
_LEAST_MADE = 0.05  # of a range: the replies to a rarer move would hardly be learnt
_LEAST_LOOSE = 0.08  # of the hands that make it
_DOUBT_A_POT = 0.1  # for each pot that is bet, this much of a range is added of hands that it should not have


class Solved(NamedTuple):
    """A decision in a solved round. Players count from the first to act, and hands go as in `PAIRS`."""

    player: int
    moves: tuple[Move, ...]
    shares: Floats  # by move and hand
    values: Floats  # likewise, in chips over folding
    ranges: Ranges  # that come here
    margin: float
    following: "dict[Move, Solved]"
    work: int  # done for the hand so far


class Surprise(NamedTuple):
    """The move that leads to a round's first decision: what its maker gave up to make it."""

    paid: int  # before it
    values: Floats  # by hand, of the usual play, in chips over folding


def solve_round(setup: Setup, opening: Decision, ranges: Ranges, work: int = 0) -> Solved:
    """`work` is what has been done for the hand already."""
    engine = Engine(setup, ThinTree(setup, opening), boards_from(setup.board), _scaled(ranges))
    work = _run(engine, _MOST_ITERATIONS[setup.street], work)
    return _read(engine, ranges, work)


def solve_reply(
    surprise: Surprise, setup: Setup, opening: Decision, ranges: Ranges, work: int = 0
) -> tuple[Solved, Floats]:
    """`ranges` are those before the move. Also gives the move's value to each hand that might make it."""
    engine = _Resolver(surprise, setup, opening, ranges)
    work = _run(engine, _REPLY_ITERATIONS[setup.street], work)
    engine.settle()
    return _read(engine, (engine.weights[0], engine.weights[1]), work), engine.move_value()


class _Resolver(Engine):
    """Safe re-solving (Burch, Johanson and Bowling, 2014).

    Nothing is assumed of which hands made the move. Each learns whether to make it or to play as usual, so
    the reply that is found leaves no hand better off for having made it, if any reply can do that.
    """

    def __init__(self, surprise: Surprise, setup: Setup, opening: Decision, ranges: Ranges) -> None:
        super().__init__(setup, ThinTree(setup, opening), boards_from(setup.board), _scaled(ranges))
        self._mover, self._usual = 1 - opening.player, surprise.values
        self._met, expected = np.maximum(self.facing(self._mover), 1e-9), self.weights[self._mover]
        pots = (max(opening.paid) - min(opening.paid)) / (setup.pot + 2 * min(opening.paid))
        # The larger the bet, the more it would cost to be wrong about what the mover can hold.
        self._possible = expected + (expected > 0) * expected.mean() * min(1, _DOUBT_A_POT * pots)
        # People also make it with hands that no solver would choose, and mostly with their better ones.
        loose = max(_LEAST_LOOSE, pots / (1 + 2 * pots))  # as many as the bet has room for bluffs
        self._loose = normalized(expected * (self._usual.clip(0) + setup.pot / 5)) * loose / (1 - loose)
        # The kernels count from what the mover would get if the rival folded.
        won = self.payoffs.showdown(self._mover, min(opening.paid)).win
        self._over_folding = won - self.payoffs.showdown(self._mover, surprise.paid).lose
        self._regrets, self._share = np.zeros((2, len(expected))), np.full(len(expected), 0.5)
        self._made, self._times = np.zeros(len(expected)), 0.0

    def _learn(self, job: Pass) -> Floats:
        if job.player == self._mover:
            values = super()._learn(job)
            self._choose_hands(job, self._in_chips(values) - self._usual)
            return values
        chosen = self._possible * self._share
        chosen *= max(1, _LEAST_MADE * self._possible.sum() / chosen.sum())
        self.weights[self._mover] = chosen + self._loose * chosen.sum()
        self._made += job.weight * self.weights[self._mover]
        self._times += job.weight
        return super()._learn(job)

    def _choose_hands(self, job: Pass, gains: Floats) -> None:
        # The move was made, so if it pays too few hands, it was made by those that it costs least.
        order = np.argsort(-gains)
        last = np.searchsorted(self._possible[order].cumsum(), _LEAST_MADE * self._possible.sum())
        self._regrets *= np.where(self._regrets > 0, job.keep_gains, job.keep_losses)
        self._regrets += (gains - min(0, gains[order[last]])) * [1 - self._share, -self._share]
        made, usual = np.maximum(self._regrets, 1e-15)
        self._share = made / (made + usual)

    def settle(self) -> None:
        """Gives the mover their average range."""
        self.weights[self._mover] = self._made / self._times

    def move_value(self) -> Floats:
        return self._in_chips(self.hand_values(self._mover))

    def _in_chips(self, values: Floats) -> Floats:
        return np.asarray((values / self._met + self._over_folding) * self.setup.pot)


def _scaled(ranges: Ranges) -> list[Floats]:
    return [weights / weights.max() for weights in ranges]


def _run(engine: Engine, most: int, work: int) -> int:
    """A long war of raises is solved ever more roughly, since a new process must follow all of it in time."""
    allowed = min(_ROUND_WORK, (_HAND_WORK - work) // 3)
    for _ in range(max(_LEAST_ITERATIONS, min(most, allowed // engine.size))):
        engine.iterate()
    return work + engine.iterations * engine.size


def _read(engine: Engine, ranges: Ranges, work: int) -> Solved:
    setup, round = engine.setup, engine.tree.rounds[0]
    first, second = [engine.move_values(0, round, player, engine.weights[1 - player]) for player in (0, 1)]
    values = first | second

    def read(decision: Decision, ranges: Ranges) -> Solved:
        own, worth = ranges[decision.player], values[decision][0] * setup.pot / engine.payoffs.pot
        margin = _MARGINS[setup.street] * (setup.pot + 2 * max(decision.paid))
        # The value of a large wager is the least sure.
        margins = [[max(margin, _MARGINS[setup.street] * move.total)] for move in decision.moves]
        learnt = engine.strategies.shares(0, decision) * (own > 0)
        shares = pruned(learnt, worth, _RARE_SHARE, np.array(margins) * (1 + 4 * learnt))
        following = {
            move: read(after, (own * share, ranges[1]) if after.player else (ranges[0], own * share))
            for (move, after), share in zip(decision.moves.items(), shares, strict=True)
            if isinstance(after, Decision)
        }
        return Solved(decision.player, tuple(decision.moves), shares, worth, ranges, margin, following, work)

    return read(round.decisions[0], ranges)
