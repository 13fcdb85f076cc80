"""Makes a chart: for each total, the move that is best on average over the hands that have it."""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

import numpy as np

from feltwork.games.blackjack import Rules
from feltwork.odds.exact import draws, futures
from feltwork.odds.exact.draws import Floats, Ints
from feltwork.odds.exact.kernels import HIT, STAND
from feltwork.odds.exact.whole_game import DEAL_SETS, DEALS, PAIRS, deal_chances, first_moves
from feltwork.strategy.charts import CODES, TURNED_HANDS, UP_CARDS, Chart, Rows
from feltwork.strategy.ranks import total_of

# A row is a hard total, or a soft total plus _SOFT, or a pair's card plus _PAIR.
_SOFT, _PAIR = 22, 44
_Column: TypeAlias = dict[int, str]

_HANDS = futures.growth(())
_ROWS = _HANDS.totals + _SOFT * _HANDS.soft
_ALWAYS_HIT = np.where(_HANDS.totals == 21, STAND, HIT)
# By row: what is played with a total that the shoe cannot make, where there is nothing to weigh.
_USUAL = np.array([HIT if row < 17 or _SOFT <= row < _SOFT + 18 else STAND for row in range(_PAIR)])
_CODE_OF = {verbs: code for code, verbs in CODES.items()}
# A hand that the chart never leads to counts only where no other has its total.
_BARELY = 1e-9
_MOST_PASSES = 10


class _Case(NamedTuple):
    """One thing that the dealer may hold in a column."""

    shoe: Ints
    stand: Floats
    starts: Floats  # by set: the chance that the player comes to the column with it


def make_chart(rules: Rules, unseen: tuple[int, ...]) -> Chart:
    shoe = np.array(unseen)
    # A rank that has run out still gets its column, as if one more of it had been dealt.
    columns = [_column(rules, np.maximum(draws.without(shoe, up), 0), up) for up in UP_CARDS]
    hard, soft = _rows(columns, (0, *range(2, 22))), _rows(columns, range(11, 22), _SOFT)
    pair = _rows(columns, UP_CARDS, _PAIR)
    if rules.player_cards:
        # Only a pair makes hard 4 or soft 12, and charts leave them out as long as they hit.
        hard = {total: row for total, row in hard.items() if total > 4 or (total == 4 and set(row) != {"H"})}
        soft = {t: row for t, row in soft.items() if t > 12 or (t == 12 and set(row) != {"H"})}
    if rules.hole_card != "early":
        return Chart(hard, soft, pair)
    turned = [_turned_column(rules, shoe, dealer) for dealer in TURNED_HANDS]
    return Chart(hard, soft, pair, _rows(turned, range(6, 22)), _rows(turned, range(13, 22), _SOFT))


def _rows(columns: list[_Column], names: range | tuple[int, ...], offset: int = 0) -> Rows:
    return {name: tuple(column[name + offset] for column in columns) for name in names}


def _column(rules: Rules, shoe: Ints, up: int) -> _Column:
    values = futures.best_values(rules, shoe, (), (up,))
    chances = deal_chances(shoe)
    unpaired = chances * ~PAIRS if rules.max_split_hands > 1 else chances
    starts = np.zeros(len(_ROWS))
    if rules.player_cards:
        starts[DEAL_SETS] = unpaired
    else:
        starts[draws.NOTHING] = 1
    if rules.hole_card == "early":
        plays = _vote(starts * (values.hit - values.stand))
    else:
        plays = _hit_or_stand([_Case(shoe, values.stand, starts)])
        values = futures.played(shoe, values.stand, plays[_ROWS])
    column = _letters(plays)
    moves = first_moves(rules, shoe, up, values)
    deals_by_row = defaultdict(list)
    for at in np.flatnonzero(unpaired).tolist():
        deals_by_row[int(_ROWS[DEAL_SETS[at]])].append(at)
    for row, deals in deals_by_row.items():
        means = {verb: float(unpaired[deals] @ value[deals]) for verb, value in moves.items()}
        column[row] = _code(means, CODES[column[row]][0])
    for at in np.flatnonzero(PAIRS).tolist():
        own = {verb: float(value[at]) for verb, value in moves.items()}
        has_own_play = rules.max_split_hands > 1 and chances[at]
        plain = "hit" if own["hit"] > own["stand"] else "stand"
        column[_PAIR + DEALS[at][0]] = _code(own, plain) if has_own_play else column[_ROWS[DEAL_SETS[at]]]
    return column


def _code(values: dict[str, float], plain: str) -> str:
    """`plain` is whichever of hit and stand is played when nothing else is offered."""
    best = max((plain, "double", "split", "surrender"), key=values.__getitem__)
    if best in (plain, "split"):
        return _CODE_OF[best,]
    return _CODE_OF[best, "split" if best == "surrender" and values["split"] > values[plain] else plain]


def _turned_column(rules: Rules, shoe: Ints, dealer_total: tuple[int, bool]) -> _Column:
    hit_once = np.where(draws.SIZES == 2, _ALWAYS_HIT, STAND)
    cases = []
    for dealer, chance in zip(DEALS, deal_chances(shoe), strict=True):
        if chance and total_of(dealer) == dealer_total:
            rest = draws.without(draws.without(shoe, dealer[0]), dealer[1])
            dealt = np.zeros(len(_ROWS))
            dealt[DEAL_SETS] = chance * deal_chances(rest)
            starts = futures.reached(rest, dealt, hit_once) * (draws.SIZES == 3)
            cases.append(_Case(rest, futures.standing(rules, rest, (), dealer), starts))
    return _letters(_hit_or_stand(cases))


def _hit_or_stand(cases: list[_Case]) -> Ints:
    """By row. Each row's play changes what the others meet and gain, so they vote until they agree."""
    plays = _USUAL
    for _ in range(_MOST_PASSES):
        gains = np.zeros(len(_ROWS))
        for shoe, stand, starts in cases:
            met = futures.reached(shoe, starts, plays[_ROWS])
            met += _BARELY * futures.reached(shoe, starts, _ALWAYS_HIT)
            gains += met * (futures.played(shoe, stand, plays[_ROWS]).hit - stand)
        plays, before = _vote(gains), plays
        if np.array_equal(plays, before):
            break
    return plays


def _vote(gains: Floats) -> Ints:
    """By row, from what each hand gains by hitting, weighted by how often it is met."""
    by_row = np.bincount(_ROWS, gains * (_HANDS.totals < 21), _PAIR)
    return np.where(by_row == 0, _USUAL, np.where(by_row > 0, HIT, STAND))


def _letters(plays: Ints) -> _Column:
    return {row: "H" if play == HIT else "S" for row, play in enumerate(plays.tolist())}
