"""Makes a chart: for each total, the move that is best on average over the hands that have it."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from msgspec.structs import replace

from feltwork.games.blackjack import Rules
from feltwork.odds.blackjack.exact import draws, futures
from feltwork.odds.blackjack.exact.draws import Floats, Ints
from feltwork.odds.blackjack.exact.kernels import HIT, STAND
from feltwork.odds.blackjack.exact.whole_game import DEAL_SETS, DEALS, PAIRS, deal_chances, first_moves
from feltwork.strategy.blackjack.charts import CODES, TURNED_HANDS, UP_CARDS, Chart, Rows, played_row
from feltwork.strategy.blackjack.ranks import total_of

# A row is a hard total, or a soft total plus SOFT, or a pair's card plus PAIR. For a hand that is one or
# two cards short of a Charlie, so many times _SHORT is added.
SOFT, PAIR, _SHORT = 22, 44, 55
_Column: TypeAlias = dict[int, str]

_HANDS = futures.growth((), 0)
ROWS = _HANDS.totals + SOFT * _HANDS.soft
# By row: what is played with a total that the shoe cannot make, where there is nothing to weigh.
_USUAL = np.array([HIT if row < 17 or SOFT <= row < SOFT + 18 else STAND for row in range(_SHORT)] * 3)
_CODE_OF = {verbs: code for code, verbs in CODES.items()}
# A hand that the chart never leads to counts only where no other has its total.
_BARELY = 1e-9
_MOST_PASSES = 10


class _Case(NamedTuple):
    """One thing that the dealer may hold in a column."""

    shoe: Floats
    stand: Floats
    starts: Floats  # by set: the chance that the player comes to the column with it


@lru_cache(maxsize=128)
def make_chart(rules: Rules, unseen: tuple[int, ...]) -> Chart:
    shoe = np.array(unseen, float)
    # A rank that has run out still gets its column, as if one more of it had been dealt.
    columns = [_column(rules, np.maximum(draws.without(shoe, up), 0), up) for up in UP_CARDS]
    hard, soft = _rows(columns, (0, *range(2, 22))), _rows(columns, range(11, 22), SOFT)
    pair = _rows(columns, UP_CARDS, PAIR)
    if rules.player_cards:
        # Only a pair makes hard 4 or soft 12, and charts leave them out as long as they hit.
        hard = {total: row for total, row in hard.items() if total > 4 or (total == 4 and set(row) != {"H"})}
        soft = {t: row for t, row in soft.items() if t > 12 or (t == 12 and set(row) != {"H"})}
    if rules.hole_card != "early":
        chart = Chart(hard, soft, pair)
        return replace(chart, by_cards=_near_a_charlie(rules, chart, columns))
    turned = [_turned_column(rules, shoe, dealer) for dealer in TURNED_HANDS]
    return Chart(hard, soft, pair, _rows(turned, range(6, 22)), _rows(turned, range(13, 22), SOFT))


def _near_a_charlie(rules: Rules, chart: Chart, columns: list[_Column]) -> dict[str, Rows]:
    """The totals from the lowest to the highest that the number of cards makes a difference to."""
    sections = {}
    for short in (2, 1) if rules.charlie else ():
        cards = rules.charlie - short
        for kind, offset, least in (("hard", 0, 2 * cards), ("soft", SOFT, 10 + cards)):
            section, rows = f"{cards}_card_{kind}", _rows(columns, range(least, 21), offset + short * _SHORT)
            if unusual := [total for total in rows if rows[total] != played_row(chart, section, total)]:
                sections[section] = {total: rows[total] for total in range(unusual[0], unusual[-1] + 1)}
    return sections


@lru_cache(maxsize=64)
def rows_of_sets(rules: Rules) -> Ints:
    """A Charlie stands by itself, so it shares the row of 21."""
    if not rules.charlie:
        return ROWS
    short = rules.charlie - draws.SIZES
    own_rows = (short <= 2) & (rules.hole_card != "early") & (_HANDS.totals < 21)
    return np.where(short <= 0, 21, ROWS + _SHORT * short * own_rows)


def always_hit(rows: Ints) -> Ints:
    return np.where((rows == 21) | (rows == SOFT + 21), STAND, HIT)


def first_hands(rules: Rules, shoe: Floats) -> Floats:
    """By set: the chance to be dealt it, and to play it by its total."""
    starts = np.zeros(len(ROWS))
    if rules.player_cards:
        starts[DEAL_SETS] = deal_chances(shoe) * (~PAIRS if rules.max_split_hands > 1 else 1)
    else:
        starts[draws.NOTHING] = 1
    return starts


def _rows(columns: list[_Column], names: range | tuple[int, ...], offset: int = 0) -> Rows:
    return {name: tuple(column[name + offset] for column in columns) for name in names}


def _column(rules: Rules, shoe: Floats, up: int) -> _Column:
    values = futures.best_values(rules, shoe, (), (up,))
    chances = deal_chances(shoe)
    unpaired = chances * ~PAIRS if rules.max_split_hands > 1 else chances
    starts, rows = first_hands(rules, shoe), rows_of_sets(rules)
    if rules.hole_card == "early":
        plays = _vote(rows, starts * (values.hit - values.stand))
    else:
        plays = _hit_or_stand(rows, [_Case(shoe, values.stand, starts)])
        values = futures.played(shoe, values.stand, plays[rows])
    column = _letters(plays)
    moves = first_moves(rules, shoe, up, values)
    deals_by_row = defaultdict(list)
    for at in np.flatnonzero(unpaired).tolist():
        deals_by_row[int(ROWS[DEAL_SETS[at]])].append(at)
    for row, deals in deals_by_row.items():
        means = {verb: float(unpaired[deals] @ value[deals]) for verb, value in moves.items()}
        column[row] = _code(means, CODES[column[row]][0])
    for at in np.flatnonzero(PAIRS).tolist():
        own = {verb: float(value[at]) for verb, value in moves.items()}
        has_own_play = rules.max_split_hands > 1 and chances[at]
        plain = "hit" if own["hit"] > own["stand"] else "stand"
        column[PAIR + DEALS[at][0]] = _code(own, plain) if has_own_play else column[ROWS[DEAL_SETS[at]]]
    return column


def _code(values: dict[str, float], plain: str) -> str:
    """`plain` is whichever of hit and stand is played when nothing else is offered."""
    best = max((plain, "double", "split", "surrender"), key=values.__getitem__)
    if best in (plain, "split"):
        return _CODE_OF[best,]
    return _CODE_OF[best, "split" if best == "surrender" and values["split"] > values[plain] else plain]


def _turned_column(rules: Rules, shoe: Floats, dealer_total: tuple[int, bool]) -> _Column:
    hit_once = np.where(draws.SIZES == 2, always_hit(ROWS), STAND)
    cases = []
    for dealer, chance in zip(DEALS, deal_chances(shoe), strict=True):
        if chance and total_of(dealer) == dealer_total:
            rest = draws.without(draws.without(shoe, dealer[0]), dealer[1])
            dealt = np.zeros(len(ROWS))
            dealt[DEAL_SETS] = chance * deal_chances(rest)
            starts = futures.reached(rest, dealt, hit_once) * (draws.SIZES == 3)
            cases.append(_Case(rest, futures.standing(rules, rest, (), dealer), starts))
    return _letters(_hit_or_stand(rows_of_sets(rules), cases))


def _hit_or_stand(rows: Ints, cases: list[_Case]) -> Ints:
    """By row. Each row's play changes what the others meet and gain, so they vote until they agree."""
    plays = _USUAL
    for _ in range(_MOST_PASSES):
        gains = np.zeros(len(ROWS))
        for shoe, stand, starts in cases:
            met = futures.reached(shoe, starts, plays[rows])
            met += _BARELY * futures.reached(shoe, starts, always_hit(rows))
            gains += met * (futures.played(shoe, stand, plays[rows]).hit - stand)
        plays, before = _vote(rows, gains), plays
        if np.array_equal(plays, before):
            break
    return plays


def _vote(rows: Ints, gains: Floats) -> Ints:
    """By row, from what each hand gains by hitting, weighted by how often it is met."""
    by_row = np.bincount(rows, gains * (always_hit(rows) == HIT), len(_USUAL))
    return np.where(by_row == 0, _USUAL, np.where(by_row > 0, HIT, STAND))


def _letters(plays: Ints) -> _Column:
    return {row: "H" if play == HIT else "S" for row, play in enumerate(plays.tolist())}
