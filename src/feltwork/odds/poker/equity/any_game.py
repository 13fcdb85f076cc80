"""Counts or samples the games that have no kernels of their own: stud, split pots and other decks.

A deal is a row of cards: each hand in turn, the board, and then the dead cards.
"""

from functools import partial
from itertools import chain, combinations
from math import comb, prod

import numpy as np

from feltwork.errors import InputError
from feltwork.odds.poker.equity.deals import OPEN, dealt_out, free_cards, places, pot_shares, strengths
from feltwork.odds.poker.equity.plan import Figures, Plan
from feltwork.odds.poker.equity.question import Question
from feltwork.odds.poker.equity.tables import Array

_BATCH = 2000  # deals; more would not stay in the processor's cache
_QUICK = 100_000_000  # five-card hands to rank, which take about a second
_USUAL_DEALS = 200_000
_MOST_LISTED = 2_000_000  # ways to deal the ranges, or to fill one hand or the board; this bounds the memory
_TRIAL_DEALS, _FEWEST_POSSIBLE = 20_000, 20


def exact_plan(question: Question, however_long: bool) -> Plan | None:
    """None if there are too many deals to list, or if they are not quick to count."""
    ranges = _ranges(question)
    if (pairings := prod([len(hands) for hands, _ in ranges])) > _MOST_LISTED:
        return None
    first = _rows(question, [hands[:1] for hands, _ in ranges])[0]
    groups, left = [], len(question.variant.deck) - int((first != OPEN).sum())
    for group in _split(question, np.arange(len(first))):
        if len(wanted := group[first[group] == OPEN]):
            groups.append((wanted, left))
            left -= len(wanted)
    ways = [comb(left, len(wanted)) for wanted, left in groups]
    is_quick = pairings * prod(ways) * _rankings(question) <= _QUICK
    if max(ways, default=1) > _MOST_LISTED or prod(ways) > _MOST_LISTED**2 or not (is_quick or however_long):
        return None
    rows, weights = _possible(question, ranges)
    total, picks = len(rows) * prod(ways), [_picks(left, len(wanted)) for wanted, left in groups]

    def batch(start: int) -> Array:
        row, *chosen = np.unravel_index(np.arange(start, min(total, start + _BATCH)), (len(rows), *ways))
        deals = rows[row]
        for (wanted, _), every, way in zip(groups, picks, chosen, strict=True):
            free = free_cards(question.variant, deals).nonzero()[1].reshape(len(deals), -1)
            deals[:, wanted] = np.take_along_axis(free, every[way], axis=1)
        return _tally(question, deals, weights[row])

    starts = range(0, total, _BATCH)
    return Plan((partial(batch, start) for start in starts), len(starts), total, partial(_figures, False))


def sampled_plan(question: Question, deals: int | None, seed: int) -> Plan:
    """Each hand is drawn from its whole range, and a deal that has a card twice is thrown away."""
    ranges, total = _ranges(question), deals or _USUAL_DEALS

    def tried(luck: np.random.Generator, count: int) -> Array:
        rows = _rows(question, [luck.choice(hands, count, p=odds / odds.sum()) for hands, odds in ranges])
        return rows[_has_no_card_twice(rows)]

    def batch(start: int) -> Array:
        luck, count = np.random.default_rng([seed, start]), min(_BATCH, total - start)
        rows = tried(luck, count)
        while len(rows) < count:
            rows = np.vstack([rows, tried(luck, _BATCH)])
        return _tally(question, dealt_out(question.variant, rows[:count], luck), np.ones(count))

    if len(tried(np.random.default_rng(0), _TRIAL_DEALS)) < _FEWEST_POSSIBLE:
        raise InputError("These ranges need the same cards too often to be sampled. Widen one.")
    starts = range(0, total, _BATCH)
    return Plan((partial(batch, start) for start in starts), len(starts), total, partial(_figures, True))


def _ranges(question: Question) -> list[tuple[Array, Array]]:
    """Each player's hands, and their weights."""
    ranges = [one or {(): 1.0} for one in question.ranges]
    hands = [np.array([places(hand, question.hand_size) for hand in one], np.uint8) for one in ranges]
    return [(cards, np.array(list(one.values()))) for cards, one in zip(hands, ranges, strict=True)]


def _rows(question: Question, hands: list[Array]) -> Array:
    rest = np.array(places(question.board, question.board_size) + places(question.dead), np.uint8)
    return np.hstack([*hands, np.tile(rest, (len(hands[0]), 1))])


def _split(question: Question, deals: Array) -> list[Array]:
    """Into the hands and the board."""
    ends = np.cumsum([question.hand_size] * len(question.ranges) + [question.board_size])
    return np.split(deals, ends, axis=-1)[:-1]


def _has_no_card_twice(rows: Array) -> Array:
    ordered = np.sort(rows[:, rows[0] != OPEN], axis=1)
    return np.asarray((ordered[:, 1:] != ordered[:, :-1]).all(axis=1))


def _possible(question: Question, ranges: list[tuple[Array, Array]]) -> tuple[Array, Array]:
    """Every way to deal the ranges together, and its weight."""
    chosen = np.indices([len(hands) for hands, _ in ranges], np.int32).reshape(len(ranges), -1)
    rows = _rows(question, [hands[at] for (hands, _), at in zip(ranges, chosen, strict=True)])
    weights = np.prod([odds[at] for (_, odds), at in zip(ranges, chosen, strict=True)], axis=0)
    if not (possible := _has_no_card_twice(rows)).any():
        raise question.impossible([player for player, (hands, _) in enumerate(ranges) if len(hands) > 1])
    return rows[possible], weights[possible]


def _picks(cards: int, count: int) -> Array:
    return np.fromiter(chain.from_iterable(combinations(range(cards), count)), np.uint8).reshape(-1, count)


def _rankings(question: Question) -> int:
    """Of five cards, in one deal."""
    own, board, used = question.hand_size, question.board_size, question.variant.must_use
    # Where any five cards may play, a choice costs more to add up.
    ways = 2 * comb(own + board, 5) if used is None else comb(own, used) * comb(board, 5 - used)
    return ways * len(question.ranges) * len(question.variant.hand_types)


def _tally(question: Question, deals: Array, weights: Array) -> Array:
    """By player, sums of: 1, the share, its square, whole pots, shared ones, and each type's share."""
    *hands, board = _split(question, deals)
    parts = pot_shares(np.array([strengths(question.variant, own, board) for own in hands]))
    share = parts.sum(axis=1)
    sums = [
        np.ones_like(share),
        share,
        share**2,
        share == 1,
        (share > 0) & (share < 1),
        *parts.swapaxes(0, 1),
    ]
    return np.asarray((np.array(sums) * weights).sum(axis=-1))


def _figures(sampled: bool, tally: Array) -> Figures:
    share, squares, whole, shared, *parts = tally[1:] / tally[0]
    errors = np.sqrt(np.maximum(0, squares - share**2) / tally[0]) * sampled
    halves = parts if len(parts) == 2 else ()
    return Figures(*[figure.tolist() for figure in (share, whole, shared, errors, *halves)])
