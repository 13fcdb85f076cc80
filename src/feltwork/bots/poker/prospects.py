"""A hand's share of the pot against the hands that its rivals seem to hold, from a few hundred deals.

For each rival, hands that fit what the table has seen are played out, and so put in order. The rival's bets
then say how far down that order to pick. Nothing here knows a game: only its cards and its hand types.
"""

import random
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from feltwork.cards import HIDDEN
from feltwork.games.poker import Variant
from feltwork.games.poker.state import Cards
from feltwork.odds.poker.equity.deals import NO_HAND, dealt_out, places, pot_shares, strengths
from feltwork.odds.poker.equity.tables import Array
from feltwork.odds.poker.low_draws import after_drawing, played_out
from feltwork.protocol import View
from feltwork.strategy.poker.table import boards_of, draws_left, seen_cards, unseen_cards, variant_of

_DEALS = 500
_CANDIDATES, _ENDINGS = 100, 8  # for a rival: so many hands, each played out so many times
_OWN_DRAWS = 160
_ANY_HAND = 0.15  # how often a rival's bets mean nothing
_PAT = 0.2  # the best of the one-card draws stand in for the hands that took no card


class Seen(NamedTuple):
    """What is known of a player's hand."""

    cards: Cards
    drew: int | None = None  # at the last draw
    top: float = 1  # it is taken to be among this share of the best that fit


def share_of_first(view: View, players: Sequence[Seen], seed: int) -> float:
    """If all of them stayed to the showdown."""
    luck = np.random.default_rng(seed)
    ends = (_with_draws if variant_of(view).has_draw else _with_cards_to_come)(view, players, luck)
    return float(np.mean([pot_shares(board)[0].sum(axis=0) for board in ends]))


def _with_cards_to_come(view: View, players: Sequence[Seen], luck: np.random.Generator) -> Array:
    """Strengths by board, player, hand type and deal."""
    variant, seen = variant_of(view), places(seen_cards(view))
    size = variant.hand_size - len(view.board) * variant.is_stud  # stud's last card may be one for all
    boards = [places(board, variant.board_size) for board in boards_of(view)]

    def filled(cards: Array, *others: Array) -> Array:
        deals = np.hstack([cards, *others, np.tile(seen, (len(cards), 1))])
        return dealt_out(variant, deals, luck)[:, : cards.shape[1]]

    def endings(hands: Sequence[Array]) -> Array:
        rows = len(hands[0])
        dealt = filled(np.tile(np.array(boards, int).ravel(), (rows, 1)), *hands)
        if to_come := places((), size - hands[0].shape[1]):
            hands = [filled(np.hstack([own, np.tile(to_come, (rows, 1))]), dealt) for own in hands]
        each_board = np.split(dealt, len(boards), axis=1)
        return np.array([[strengths(variant, own, board) for own in hands] for board in each_board])

    @cache
    def best_first(cards: Cards) -> Array:
        if HIDDEN not in cards:
            return np.array([places(cards)])
        hands = filled(np.tile(places(cards), (_CANDIDATES, 1)))
        return np.asarray(hands[_by_promise(endings([hands.repeat(_ENDINGS, axis=0)]))])

    return endings([_picked(best_first(one.cards), one.top, luck) for one in players])


def _with_draws(view: View, players: Sequence[Seen], luck: np.random.Generator) -> Array:
    """Likewise, with one board and one hand type."""
    variant, draws, unseen = variant_of(view), draws_left(view), unseen_cards(view)
    kind, dealer, ends = variant.hand_types[0], random.Random(luck.random()), []
    for one in players:
        if HIDDEN in one.cards:
            hands = _picked(_drawn_best_first(variant, one.drew, draws), one.top, luck)
            ends.append(hands[np.arange(_DEALS), luck.integers(_ENDINGS, size=_DEALS)])
        else:
            own = [played_out(kind, one.cards, unseen, draws, dealer) for _ in range(_OWN_DRAWS)]
            ends.append(np.resize(own, _DEALS))
    return np.array(ends)[None, :, None]


@cache
def _drawn_best_first(variant: Variant, drew: int | None, draws: int) -> Array:
    """By hand and ending, the strengths of a player who took so many cards."""
    kind, luck = variant.hand_types[0], random.Random(0)
    if drew == 0:
        drawn = [after_drawing(variant, 1, draws, luck) for _ in range(round(_CANDIDATES / _PAT))]
        best = sorted(map(kind.strength, drawn), reverse=True)[:_CANDIDATES]
        return np.tile(best, (_ENDINGS, 1)).T
    ends = []
    for _ in range(_CANDIDATES):
        cards = after_drawing(variant, drew or variant.hand_size, draws, luck)
        unseen = [card for card in variant.deck if card not in cards]
        ends.append([played_out(kind, cards, unseen, draws, luck) for _ in range(_ENDINGS)])
    return np.asarray(np.array(ends)[_by_promise(np.array(ends))])


def _by_promise(ends: Array) -> Array:
    """The candidates' order, by how many of all the endings theirs beat in each contest for the pot."""
    contests = ends.reshape(-1, _CANDIDATES * _ENDINGS)
    beaten = [np.searchsorted(np.sort(one), one, "right") * (one != NO_HAND) for one in contests]
    return np.argsort(-np.sum(beaten, axis=0).reshape(_CANDIDATES, _ENDINGS).sum(axis=1))


def _picked(best_first: Array, top: float, luck: np.random.Generator) -> Array:
    """One for each deal."""
    reach = np.where(luck.random(_DEALS) < _ANY_HAND, 1, top)
    return np.asarray(best_first[(luck.random(_DEALS) * reach * len(best_first)).astype(int)])
