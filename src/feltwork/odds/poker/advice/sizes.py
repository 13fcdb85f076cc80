"""The bets that are weighed at the table: several for the round being played, and one for the next."""

from fractions import Fraction
from math import inf

from feltwork.odds.poker.solver.sizes import Size, Sizes
from feltwork.odds.poker.solver.spot import RIVER
from feltwork.odds.poker.solver.tree import Decision, Round, Tree

# In percent of the pot, by street.
BETS: tuple[tuple[int, ...], ...] = ((33, 75), (40, 100), (33, 75, 150))
RAISE = 65
LATER_BET = (125, 75)  # after a flop, it stands for the bets of both the turn and the river
_ALL_IN = Size("stack")
_NEARLY_ALL = 0.6  # of the stack: a larger bet might as well be all of it
_SHOVES = ((2, 0), (2, 0), (inf, 4))  # by street, up to how many pots all-in is a bet, and a raise


class ThinTree(Tree):
    def _street_after(self, street: int) -> int:
        return RIVER

    def _sizes(self, round: Round, decision: Decision) -> Sizes:
        bet, stack = max(decision.paid) - round.paid, self._setup.stack - round.paid
        pot, first = self._setup.pot + 2 * max(decision.paid), round is self.rounds[0]
        percents = self._now(decision) if first else self._later(round, decision)
        sizes = [Size("pot", Fraction(percent, 100)) for percent in percents]
        sizes = [size if size.total(pot, bet, stack) < _NEARLY_ALL * stack else _ALL_IN for size in sizes]
        shoves = not percents or stack <= _SHOVES[round.street][bool(bet)] * pot
        return (*sizes, _ALL_IN) if first and shoves else tuple(sizes)

    def _now(self, decision: Decision) -> tuple[int, ...]:
        """The sizes for the round being played. After the next raise, only an all-in is weighed."""
        if not _wagers(decision):
            return BETS[self._setup.street]
        return (RAISE,) if _wagers(decision) - _wagers(self.rounds[0].decisions[0]) <= 1 else ()

    def _later(self, round: Round, decision: Decision) -> tuple[int, ...]:
        """One raise, and that only while the pot is small."""
        if not _wagers(decision):
            return (LATER_BET[self._setup.street],)
        small = round.paid <= max(self.rounds[0].decisions[0].paid) + self._setup.pot
        return (RAISE,) if _wagers(decision) == 1 and small else ()


def _wagers(decision: Decision) -> int:
    return sum(move.total > 0 for move in decision.line)
