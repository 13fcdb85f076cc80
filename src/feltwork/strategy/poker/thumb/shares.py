"""How often each hand makes each move. The values decide; where they are too close to, balance does."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from feltwork.strategy.poker.prizes import price
from feltwork.strategy.poker.ranges import Floats, above, best
from feltwork.strategy.poker.situation import Choice, Situation
from feltwork.strategy.poker.thumb.outlook import Outlook
from feltwork.strategy.poker.thumb.values import Valuer, defenders

FOLD, STAY, WAGERS = 0, 1, 2  # a strategy's rows; there is one for each wager from the last on
FOR_VALUE = 0.5  # the equity when called from which a wager is no bluff

_BETS, _LAST_BETS, _RAISES = (1 / 3, 2 / 3, 1), (1 / 3, 2 / 3, 1, 1.5), (0.5, 1)  # pots
_LARGEST = 2.5  # pots; an all-in for more is not weighed
_COMMITTED = 0.6  # of the stack; a larger wager goes all-in
_WORTH_A_WAGER = (0.03, 0.07, 0.09)  # pots gained, by the rounds to come
_BLUFFS = (0.9, 1.3, 1.6)  # times as many as leave a caller indifferent, by the rounds to come
_LONG_SHOT = 0.6  # of the price: a hand with less equity folds, whatever the range needs


class Wager(NamedTuple):
    called: Floats  # each hand's equity when it is called
    promise: Floats  # greater for the hands that make better bluffs


class Strategy(NamedTuple):
    totals: tuple[int, ...]  # of the wagers
    shares: Floats  # by row and hand
    values: Floats  # likewise, in chips
    equity: Floats
    margin: float
    wagers: dict[int, Wager]  # by total, where they have both value and bluffs


def totals_weighed(spot: Situation, last_round: bool) -> tuple[int, ...]:
    if not spot.most:
        return ()
    sizes = _RAISES if spot.call else _LAST_BETS if last_round else _BETS
    wanted = [spot.to_match + pots * (spot.pot + spot.call) for pots in sizes]
    if spot.pots_behind <= _LARGEST:
        wanted.append(spot.depth)
    return tuple(sorted({spot.within_limit(total, _COMMITTED) for total in wanted}))


def strategy(
    outlook: Outlook, spot: Situation, ranges: Sequence[Floats], faced: Choice | None, also: tuple[int, ...]
) -> Strategy:
    """`faced` is this round's last wager. The totals in `also` are valued, whether or not they are played."""
    valuer, own, pot = Valuer(outlook, spot, ranges), ranges[spot.actor], max(1, spot.pot + spot.call)
    weighed = totals_weighed(spot, not outlook.to_come)
    totals = (*weighed, *[total for total in also if total not in weighed])
    stay, *prospects = [valuer.prospect(total) for total in (0, *totals)]
    values = np.array([np.zeros_like(own), stay.value, *[prospect.value for prospect in prospects]])
    gains = values[WAGERS:] - np.maximum(stay.value, 0)
    # The best bluffs gain most from a fold, and give up least.
    wagers = {
        total: Wager(prospect.called, gain - 0.15 * pot * valuer.equity)
        for total, prospect, gain in zip(totals, prospects, gains, strict=True)
    }
    shares = np.zeros_like(values)
    if weighed:
        played = slice(WAGERS, WAGERS + len(weighed))
        for_value = np.array([wager.called > FOR_VALUE for wager in wagers.values()])
        shares[played] = _value_wagers(outlook, spot, (gains * for_value)[: len(weighed)] / pot)
        _add_bluffs(outlook, spot, own, shares[played], {total: wagers[total] for total in weighed})
        # Rivals would call more often if more hands bluffed, so no other bluff can be counted on to gain.
        idle = 1 - shares.sum(axis=0)
        for row, gain, bluffs in zip(values[WAGERS:], gains, ~for_value, strict=True):
            row -= bluffs * idle * np.maximum(gain, 0)
        values[STAY] += (
            _bet_behind(outlook, spot)
            * np.maximum(0, values[played].max(axis=0) - values[STAY])
            * (values[STAY] > 0)
        )
    goes_on = _defence(outlook, spot, own, faced, stay.value, stay.called) if spot.call else 1
    shares[FOLD], shares[STAY] = np.outer([1, 1], 1 - shares.sum(axis=0)) * [
        np.broadcast_to(part, own.shape) for part in (1 - goes_on, goes_on)
    ]
    return agreeing(
        Strategy(totals, shares, values, valuer.equity, valuer.margin, wagers), spot, len(weighed)
    )


def agreeing(found: Strategy, spot: Situation, weighed: int) -> Strategy:
    """Leaves no share to a move that clearly loses value. Only so many of the wagers may be played."""
    values, played = found.values.copy(), slice(FOLD if spot.call else STAY, WAGERS + weighed)
    if not spot.call:
        values[STAY] = np.maximum(values[STAY], 0)  # a hand can always fold later
    most = values[played].max(axis=0)
    values[WAGERS + weighed :] = np.minimum(values[WAGERS + weighed :], most)
    shares = found.shares * (found.shares > 0.02) * (values >= most - found.margin)
    unsettled = np.flatnonzero(~shares.any(axis=0))
    shares[played.start + values[played, unsettled].round(6).argmax(axis=0), unsettled] = 1
    return found._replace(shares=shares / shares.sum(axis=0), values=values)


def _value_wagers(outlook: Outlook, spot: Situation, gains: Floats) -> Floats:
    """By size and hand. Each hand takes the size that gains most; some wait, to protect the other checks."""
    chosen = np.arange(len(gains))[:, None] == gains.round(6).argmax(axis=0)
    waits = 0.85 if _leader_is_behind(spot) else 0.3 * bool(outlook.to_come or spot.yet_to_move)
    shares: Floats = chosen * above(gains.max(axis=0), _WORTH_A_WAGER[outlook.to_come]) * (1 - waits)
    return shares


def _add_bluffs(
    outlook: Outlook, spot: Situation, own: Floats, shares: Floats, wagers: dict[int, Wager]
) -> None:
    """To each size, in the ratio that it allows. Whoever is all-in cannot be made to fold."""
    if not all(spot.stacks[rival] for rival in spot.rivals):
        return
    for row, (total, wager) in reversed(list(enumerate(wagers.items()))):
        size, idle = spot.size_of(total), (1 - shares.sum(axis=0)) * (wager.called <= FOR_VALUE)
        ratio = (
            size
            / (1 + size)
            * _BLUFFS[outlook.to_come if total < spot.depth else 0]
            / len(spot.rivals) ** 0.5
        )
        if amount := ratio * float(own @ shares[row]):
            shares[row] += idle * best(wager.promise, own * idle, amount)


def _leader_is_behind(spot: Situation) -> bool:
    return not spot.call and spot.leader in spot.waiting


def _bet_behind(outlook: Outlook, spot: Situation) -> float:
    """How much of a wager's gain a good hand keeps by waiting, since a rival may yet bet."""
    if spot.call:
        return 0.7 * bool(outlook.to_come)
    return 0.85 if _leader_is_behind(spot) else 0.5 * bool(spot.yet_to_move)


def _defence(
    outlook: Outlook, spot: Situation, own: Floats, faced: Choice | None, value: Floats, equity: Floats
) -> Floats:
    """The hands that do not fold. Close calls are settled by defending so often that a bluff does not pay."""
    pot = spot.pot + spot.call
    if faced is None or spot.callers:
        return above(value / pot, 0, 0.002)
    duty = defenders(faced.situation, faced.total, outlook.underdog)[spot.actor]
    close = best(value, own, duty) * (equity > _LONG_SHOT * price(spot))
    return np.maximum(close, value > 0.01 * pot)
