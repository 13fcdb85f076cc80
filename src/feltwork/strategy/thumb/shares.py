"""How often each hand makes each move. The values decide, and balance settles the close ones."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from feltwork.strategy.poker.ranges import Floats, above, best, pruned
from feltwork.strategy.poker.situation import Choice, Situation
from feltwork.strategy.thumb.outlook import Outlook
from feltwork.strategy.thumb.price import price
from feltwork.strategy.thumb.values import Prospect, Valuer, defenders

FOLD, STAY, WAGERS = 0, 1, 2  # a strategy's rows; each wager has one, from `WAGERS` on

_BETS = ((1 / 3, 2 / 3, 1, 1.5), (1 / 3, 2 / 3, 1), (1 / 3, 2 / 3))  # pots, by the rounds to come
_RAISES = (0.5, 1)
_LARGEST = 2.5  # pots; an all-in for more is not weighed
_COMMITTED = 0.6  # of the stack; a larger wager goes all-in
_WORTH_A_WAGER = (0.03, 0.07, 0.09)  # pots gained, by the rounds to come
_BLUFFS = (1, 1.9, 2.6)  # times as many as leave a caller indifferent, by the rounds to come
_RARE = 0.02
_LONG_SHOT = 0.6  # of the price: a hand with less equity folds, whatever the range needs


class Wager(NamedTuple):
    lead: Floats  # each hand's equity when it is called, above that at which it would be a bluff
    promise: Floats  # greater for the hands that make better bluffs
    crowding: float  # how much less its bluffs are chosen by their promise, since many must be passed


class Strategy(NamedTuple):
    totals: tuple[int, ...]  # of the wagers
    shares: Floats  # by row and hand
    values: Floats  # likewise, in chips
    equity: Floats
    margin: float
    wagers: dict[int, Wager]  # by total, where they have both value and bluffs


def totals_weighed(spot: Situation, to_come: int) -> tuple[int, ...]:
    if not spot.most:
        return ()
    sizes = _RAISES if spot.call else _BETS[to_come]
    wanted = [spot.to_match + pots * (spot.pot + spot.call) for pots in sizes]
    if spot.pots_behind <= _LARGEST:
        wanted.append(spot.depth)
    return tuple(sorted({spot.within_limit(total, _COMMITTED) for total in wanted}))


def strategy(
    outlook: Outlook, spot: Situation, ranges: Sequence[Floats], faced: Choice | None, also: tuple[int, ...]
) -> Strategy:
    """`faced` is this round's last wager. The totals in `also` are valued, whether or not they are played."""
    valuer, own = Valuer(outlook, spot, ranges), ranges[spot.actor]
    pot, weighed = max(1, spot.pot + spot.call), totals_weighed(spot, outlook.to_come)
    stay, wagers, gains = valuer.prospect(0), {}, {}
    passive, crowding = np.maximum(stay.value, 0), 0.12 * (len(spot.rivals) - 1) * bool(outlook.to_come)
    for total in dict.fromkeys((*weighed, *also)):
        value, called, fair_share = valuer.prospect(total)
        # A draw that is all-in sees every card, so it needs less. The best bluffs give up least.
        needed = fair_share - outlook.underdog * (total >= spot.depth)
        gains[total] = value - passive
        wagers[total] = Wager(called - needed, gains[total] - 0.15 * pot * valuer.equity, crowding)

    shares = np.zeros((WAGERS + len(wagers), len(own)))
    if weighed:
        for_value = np.array([gains[total] * (wagers[total].lead > 0) for total in weighed]) / pot
        wagering = _value_wagers(outlook, spot, for_value)
        wagering += _bluffs(outlook, spot, own, wagering, {total: wagers[total] for total in weighed})
        shares[WAGERS : WAGERS + len(weighed)] = wagering
    idle = 1 - shares.sum(axis=0)
    shares[STAY] = idle * (_defence(outlook, spot, own, faced, stay) if spot.call else 1)
    shares[FOLD] = idle - shares[STAY]

    for total, wager in wagers.items():
        surplus = (wager.lead <= 0) * (idle if total in weighed else 1)
        gains[total] -= surplus * (np.maximum(gains[total], 0) + _cost_of_excess(spot, total))
    forgone = np.max([0 * passive, *[gains[total] for total in weighed]], axis=0) * (stay.value > 0)
    staying = stay.value + _bet_behind(outlook, spot) * forgone
    values = np.array([0 * passive, staying, *[passive + gain for gain in gains.values()]])
    found = Strategy(tuple(wagers), shares, values, valuer.equity, valuer.margin, wagers)
    return agreeing(found, spot, len(weighed))


def agreeing(found: Strategy, spot: Situation, weighed: int) -> Strategy:
    """Leaves no share to a move that clearly loses value. Only the first `weighed` wagers are played."""
    values, played = found.values.copy(), slice(FOLD if spot.call else STAY, WAGERS + weighed)
    if not spot.call:
        values[STAY] = np.maximum(values[STAY], 0)  # a hand can always fold later
    values[played.stop :] = np.minimum(values[played.stop :], values[played].max(axis=0))
    shares = np.zeros_like(values)
    shares[played] = pruned(found.shares[played], values[played].round(6), _RARE, found.margin)
    # If what is played for balance lost chips, rivals would be folding or bluffing less than is sound.
    values = np.where(shares > 0, np.maximum(values, 0), values)
    return found._replace(shares=shares, values=values)


def _value_wagers(outlook: Outlook, spot: Situation, gains: Floats) -> Floats:
    """By size and hand. Each hand takes the size that gains most; some wait, to protect the other checks."""
    chosen = np.arange(len(gains))[:, None] == gains.round(6).argmax(axis=0)
    waits = 0.85 if _leader_is_behind(spot) else 0.3 * bool(outlook.to_come or spot.yet_to_move)
    shares: Floats = chosen * above(gains.max(axis=0), _WORTH_A_WAGER[outlook.to_come]) * (1 - waits)
    return shares


def _bluffs(
    outlook: Outlook, spot: Situation, own: Floats, value: Floats, wagers: dict[int, Wager]
) -> Floats:
    """By size and hand, in the ratio that each size allows. Whoever is all-in cannot be made to fold."""
    bluffs = np.zeros_like(value)
    if not all(spot.stacks[rival] for rival in spot.rivals):
        return bluffs
    for row, (total, wager) in reversed(list(enumerate(wagers.items()))):
        size, idle = spot.size_of(total), (1 - (value + bluffs).sum(axis=0)) * (wager.lead <= 0)
        ratio = size / (1 + size) * _BLUFFS[outlook.to_come if total < spot.depth else 0]
        if amount := ratio * float(own @ value[row]) / len(spot.rivals) ** 0.5:
            bluffs[row] = idle * best(wager.promise, own * idle, amount)
    return bluffs


def _cost_of_excess(spot: Situation, total: int) -> float:
    """A bluff beyond that ratio gains nothing, as rivals would call more. In a crowd they do so anyway."""
    return (0.03 + 0.09 * min(2, len(spot.rivals) - 1)) * (min(total, spot.depth) - spot.bets[spot.actor])


def _leader_is_behind(spot: Situation) -> bool:
    return not spot.call and spot.leader in spot.waiting


def _bet_behind(outlook: Outlook, spot: Situation) -> float:
    """How much of a wager's gain a good hand keeps by waiting, since a rival may yet bet."""
    if spot.call:
        return 0.7 * bool(outlook.to_come)
    return 0.85 if _leader_is_behind(spot) else 0.5 * bool(spot.yet_to_move)


def _defence(outlook: Outlook, spot: Situation, own: Floats, faced: Choice | None, call: Prospect) -> Floats:
    """The hands that do not fold. Close calls are settled by defending so often that a bluff does not pay."""
    pot, (value, equity, _) = spot.pot + spot.call, call
    if faced is None or spot.callers:
        return above(value / pot, 0, 0.002)
    duty = defenders(faced.situation, faced.total, outlook.underdog)[spot.actor]
    close = best(value, own, duty) * (equity > _LONG_SHOT * price(spot))
    return np.maximum(close, value > 0.01 * pot)
