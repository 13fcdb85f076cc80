"""The value of a split.

Every hand of the split is played by its own cards, in the way that is best with the other card of
the pair gone. For such a fixed policy, the cards that other hands draw change nothing on average,
except through what the player's splitting reveals: which second cards were of the pair's rank. That
is undone by inclusion and exclusion, leaving a sum over how many more of that rank are out.
"""

from functools import cache

import numpy as np
from numpy.polynomial import polynomial

from feltwork.games.blackjack import Rules
from feltwork.odds.blackjack.exact import futures
from feltwork.odds.blackjack.exact.draws import NOTHING, SINGLES, Flags, Floats, Ints, without
from feltwork.odds.blackjack.exact.kernels import HIT, STAND
from feltwork.odds.blackjack.situation import offered
from feltwork.strategy.blackjack.ranks import ACE, TEN


def split_value(rules: Rules, shoe: Floats, card: int, dealer: tuple[int, ...], hands: int = 1) -> float:
    """Of both hands and all that are split from them. The seat has `hands` before it splits."""
    hand = _SplitHand(rules, shoe, card, dealer)
    may_split_again = "split" in offered(rules, (card, card), dealer[0], hands + 1)
    resplits = rules.max_split_hands - hands - 1 if may_split_again else 0
    value = hand.all_hands(resplits)
    if card == TEN and resplits:
        # Tens pair up so often, and 20 is so good, that always splitting again would mislead.
        value = max(value, hand.all_hands(0))
    return value - float(futures.refunds(rules, shoe, dealer, np.array([NOTHING]))[0])


@cache
def _hand_counts(resplits: int, waiting: int = 2, pairs: int = 0, others: int = 0) -> Floats:
    """The expected number of hands whose second card is of another rank, and of the pair's own.

    Each is a polynomial, whose nth power stands for n cards of the pair's rank going to other hands.
    `waiting` hands lack a second card; `pairs` second cards were split again, and `others` were not.
    """
    if waiting and resplits:
        split_again = _hand_counts(resplits - 1, waiting + 1, pairs + 1, others)
        return split_again + _hand_counts(resplits, waiting - 1, pairs, others + 1)

    def seen(others: int) -> Floats:
        powers = polynomial.polypow([1, -1], max(others, 0))
        return np.pad(powers.astype(np.float64), (pairs, 7 - pairs - len(powers)))

    return np.array([others * seen(others - 1) + waiting * seen(others), waiting * seen(others)])


@cache
def _second_cards_that_may(rules: Rules, card: int, up: int, verb: str) -> Flags:
    full = rules.max_split_hands
    return np.array([verb in offered(rules, (card, second), up, full) for second in range(ACE, TEN + 1)])


class _SplitHand:
    """One hand that starts with a card of the pair, and its policy."""

    def __init__(self, rules: Rules, shoe: Floats, card: int, dealer: tuple[int, ...]) -> None:
        self.rules, self.shoe, self.card, self.dealer = rules, shoe, card, dealer
        grown = futures.growth((card,), rules.charlie)
        self.totals = grown.totals
        self.policy = np.full(len(grown.sets), STAND)
        self.doubles = np.zeros(TEN, dtype=bool)
        self.stand: Floats | None = None  # by set, from this shoe, if the policy had need of it
        if _second_cards_that_may(rules, card, dealer[0], "hit").any():
            stand, hit, one_card = futures.best_values(rules, shoe, (card,), dealer, split=True)
            self.stand = stand
            self.policy[(hit > stand) & (grown.totals < 21)] = HIT
            double = 2 * one_card[SINGLES] + futures.refunds(rules, shoe, dealer, SINGLES)
            better = double > np.maximum(stand[SINGLES], hit[SINGLES])
            self.doubles = better & _second_cards_that_may(rules, card, dealer[0], "double")
        self.doubling = np.full(len(grown.sets), STAND)
        self.doubling[SINGLES[self.doubles]] = HIT

    def all_hands(self, resplits: int) -> float:
        """With every stake given back when the peek finds a natural."""
        value, chance, shoe = 0.0, 1.0, self.shoe
        for unpaired, paired in _hand_counts(resplits).T.tolist():
            size = shoe.sum()
            if unpaired or paired:
                hands = np.full(TEN, unpaired)
                hands[self.card - 1] = paired
                value += chance * self._worth(shoe, hands * shoe / size)
            if not shoe[self.card - 1]:
                break
            chance *= shoe[self.card - 1] / size
            shoe = without(shoe, self.card)
        return float(value)

    def _worth(self, shoe: Floats, hands: Floats) -> float:
        """Of so many hands with each second card."""
        stakes = hands * (1 + self.doubles)
        standing = self._standing(shoe, stakes * ~self.doubles, self.policy)
        if self.doubles.any():
            standing += self._standing(shoe, stakes * self.doubles, self.doubling)
        sets = np.flatnonzero(standing)
        if shoe is self.shoe and self.stand is not None:
            values = self.stand[sets]
        else:
            values = futures.stand_values(self.rules, shoe, self.dealer, sets, self.totals[sets])
        refunds = futures.refunds(self.rules, shoe, self.dealer, SINGLES)
        return float(standing[sets] @ (values + 1) + stakes @ (refunds - 1))

    def _standing(self, shoe: Floats, stakes: Floats, policy: Ints) -> Floats:
        """How much of the stakes ends up standing on each set."""
        weights = np.zeros(len(policy))
        weights[SINGLES] = stakes
        standing: Floats = futures.reached(shoe, weights, policy) * (policy == STAND)
        return standing
