"""What each move gains over the others, as the true count rises.

The cards that are left at a given count are, on average, a full shoe that is tilted towards the cards
with low tags. So the solver is run on a few such shoes, which hold fractions of cards. Nothing is sampled.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np

from feltwork.cards import DECK
from feltwork.games.blackjack import Rules
from feltwork.odds.blackjack.exact import draws, futures
from feltwork.odds.blackjack.exact.charting import PAIR, SOFT, always_hit, first_hands, rows_of_sets
from feltwork.odds.blackjack.exact.draws import COUNTS, SIZES, Floats, Ints
from feltwork.odds.blackjack.exact.kernels import HIT, STAND
from feltwork.odds.blackjack.exact.whole_game import DEAL_SETS, DEALS, PAIRS, deal_chances, first_moves
from feltwork.odds.blackjack.situation import insurance_gain
from feltwork.strategy.blackjack.charts import UP_CARDS, Cell
from feltwork.strategy.blackjack.indices import INSURE, QUESTIONS
from feltwork.strategy.blackjack.ranks import ACE, TEN

# A cell of the chart and one of its questions. Insurance has no cell.
Question: TypeAlias = tuple[Cell | None, str]

_SHOES = 15
# The steepest tilt leaves over half of each rank, so that one deck can still deal three alike.
_STEEPEST = 0.9
_BARELY = 1e-9  # the weight of a hand that good play never leads to
_DEAL_PAIR_ROWS = PAIR + np.array(DEALS)[:, 0]


class Curve(NamedTuple):
    """One question, with an entry for each shoe."""

    true_counts: Floats  # with the hand and the up card seen
    leads: Floats  # of answering yes over answering no, for each unit bet
    chances: Floats  # that a round brings the question


def curves(
    rules: Rules, unseen: Sequence[int], tags: Sequence[float], progress: Callable[[float], object]
) -> dict[Question, Curve]:
    full, values = np.array(unseen, float), np.array(tags, float)
    centred = values - values @ full / full.sum()
    points = defaultdict(list)
    for done, tilt in enumerate(np.linspace(-_STEEPEST, _STEEPEST, _SHOES)):
        progress(done / _SHOES)
        shoe = full / (1 + np.exp(tilt * centred / np.abs(centred).max()))
        shoe *= full.sum() / shoe.sum()
        for up in UP_CARDS:
            for question, true_count, lead, chance in _column(rules, draws.without(shoe, up), up, values):
                points[question].append((true_count, lead, chance * shoe[up - 1] / full.sum()))
    return {question: Curve(*np.array(found).T) for question, found in points.items()}


def _column(
    rules: Rules, shoe: Floats, up: int, tags: Floats
) -> Iterator[tuple[Question, float, float, float]]:
    """Each question against one up card: its hands' mean true count and lead, and its chance."""
    counts = (COUNTS @ tags - shoe @ tags) * len(DECK) / (shoe.sum() - SIZES)

    def by_row(
        move: str, rows: Ints, sets: Ints | slice, leads: Floats, weights: Floats
    ) -> Iterator[tuple[Question, float, float, float]]:
        chances, count_sums, lead_sums = (
            np.bincount(rows, weights * one) for one in (1, counts[sets], leads)
        )
        for row in np.flatnonzero(chances > 0).tolist():
            question = (None if move == INSURE else _cell(row, up)), move
            yield question, count_sums[row] / chances[row], lead_sums[row] / chances[row], chances[row]

    values, rows, dealt = futures.best_values(rules, shoe, (), (up,)), rows_of_sets(rules), deal_chances(shoe)
    moves = first_moves(rules, shoe, up, values)
    own_row = PAIRS & (rules.max_split_hands > 1)
    for at, move in enumerate(QUESTIONS[:-1]):
        leads = moves[move] - np.max([moves[other] for other in ("hit", *QUESTIONS[at + 1 :])], axis=0)
        asked = np.isfinite(leads)
        deal_rows = np.where(own_row, _DEAL_PAIR_ROWS, rows[DEAL_SETS])
        yield from by_row(move, deal_rows, DEAL_SETS, np.where(asked, leads, 0), dealt * asked)

    starts = first_hands(rules, shoe)
    played_on = starts.copy()
    played_on[DEAL_SETS] *= np.maximum(moves["hit"], moves["stand"]) >= np.max(list(moves.values()), axis=0)
    if rules.hole_card == "early":  # later moves are made against both of the dealer's cards
        met = starts
    else:
        policy = np.where(values.hit > values.stand, always_hit(rows), STAND)
        met = futures.reached(shoe, played_on, policy)
        met += _BARELY * futures.reached(shoe, starts, always_hit(rows))
    has_a_cell = (always_hit(rows) == HIT) & (rows < PAIR)
    yield from by_row("stand", rows, slice(None), values.stand - values.hit, np.maximum(met, 0) * has_a_cell)

    if rules.insurance and up == ACE:
        leads = insurance_gain(draws.chance_of(shoe, TEN, DEAL_SETS))
        yield from by_row(INSURE, np.zeros_like(DEAL_SETS), DEAL_SETS, leads, dealt)


@cache
def _cell(row: int, up: int) -> Cell:
    section, offset = ("pair", PAIR) if row >= PAIR else ("soft", SOFT) if row >= SOFT else ("hard", 0)
    return Cell(section, row - offset, UP_CARDS.index(up))
