"""Omaha before the flop: open by position, and meet a raise by equity against the raiser's range."""

from collections.abc import Sequence

import numpy as np

from feltwork.strategy.poker.hands import OmahaHands
from feltwork.strategy.poker.ranges import Floats, above, best
from feltwork.strategy.poker.situation import Situation
from feltwork.strategy.thumb.price import price
from feltwork.strategy.thumb.shares import Strategy, agreeing

_OPENING_SHARES = (0.40, 0.42, 0.28, 0.22, 0.175, 0.15, 0.13, 0.115, 0.105)  # by the players behind
_HEADS_UP_OPENING = 0.86  # the button has the small blind, and position too
_COMMITTED = 0.38  # of the stack; a larger raise goes all-in
_MARGIN = 0.2  # pots


def strategy(hands: OmahaHands, spot: Situation, ranges: Sequence[Floats], also: tuple[int, ...]) -> Strategy:
    """A raise is valued from the worst hand that makes it, which gains nothing by that."""
    pot = max(1, spot.pot + spot.call)
    weighed = (spot.within_limit(spot.to_match + pot, _COMMITTED),) if spot.most else ()
    totals = (*weighed, *[total for total in also if total not in weighed])
    entered = [rival for rival in spot.rivals if rival not in spot.waiting] or spot.rivals[-1:]
    equity = 1 / (1 + np.sum([1 / hands.equity(ranges[rival]) - 1 for rival in entered], axis=0))
    if spot.wagers:
        stay = pot * (equity * _realized(hands, ranges, spot) - price(spot))
        lead = _lead_when_called(hands, ranges, spot)
    elif spot.call and not (spot.pots_behind or spot.waiting):  # the call ends all betting
        stay, lead = pot * (equity - price(spot)), 0 * equity
    else:
        raising, staying = _opening_shares(spot)
        stay = pot * (_lead(hands, staying) if spot.call else equity * hands.playability)
        lead = _lead(hands, raising)
    gains = [1.4 * min(total, spot.depth) * lead for total in totals]
    values = np.array([0 * stay, stay, *[np.maximum(stay, 0) + gain for gain in gains]])
    raises, goes_on = above(lead, 0, 0.003) * len(weighed), above(stay / pot, 0, 0.003) if spot.call else 1
    shares = np.array(
        [(1 - raises) * (1 - goes_on), (1 - raises) * goes_on, *[raises * (one in weighed) for one in totals]]
    )
    return agreeing(Strategy(totals, shares, values, equity, _MARGIN * pot, {}), spot, len(weighed))


def _lead(hands: OmahaHands, share: float) -> Floats:
    """About what part of the pot each hand gains over the weakest of the best `share`."""
    return 0.12 * (hands.score - float(hands.score[abs(hands.top[:-1] - share).argmin()]))


def _opening_shares(spot: Situation) -> tuple[float, float]:
    """Of all hands: those that raise, and those that go on at all."""
    limpers, blind = len(spot.callers), spot.to_match or spot.smallest_bet
    on_button = len(spot.rivals) == 1 and spot.in_position
    if not spot.call:
        return 0.36 if on_button else 0.22 / len(spot.rivals) ** 0.5, 1
    share = _OPENING_SHARES[min(max(len(spot.waiting) + 2 * limpers, 1), len(_OPENING_SHARES)) - 1]
    if on_button:
        # A short stack that raises too often must fold too often to an all-in.
        share = min(_HEADS_UP_OPENING, 0.52 + 0.007 * spot.depth / blind)
    antes = (spot.dead + sum(spot.staked) - sum(spot.bets)) / blind
    share *= (1 + antes / 1.5) ** 0.5 * (1 + 2 * (blind / max(spot.depth, blind)) ** 2)
    # A cheap flop is worth seeing from the small blind, behind other limpers, or with a last few chips.
    odds = price(spot)
    cheap = (
        0.3 + 1.5 * (0.25 - odds) + 0.6 * (not spot.pots_behind)
        if odds < 0.26
        else 1.4 * share * bool(limpers)
    )
    return share * (0.8 if limpers else 1), max(share, cheap, _HEADS_UP_OPENING * on_button)


def _lead_when_called(hands: OmahaHands, ranges: Sequence[Floats], spot: Situation) -> Floats:
    """Equity against the hands that would call a re-raise, less what one needs."""
    raiser = ranges[spot.wagers[-1]]
    calling = min(0.9, 0.425 * (1 + 0.5 / max(1, spot.pots_behind / 3)))
    needed = 0.52 if spot.wagers[1:] and len(spot.stacks) > 2 else 0.49
    caution = 3 * (price(spot) - spot.call / (spot.pot + spot.call))  # what prizes cost, in equity
    return hands.equity(raiser * best(-hands.top, raiser, calling) / calling) - needed - caution


def _realized(hands: OmahaHands, ranges: Sequence[Floats], spot: Situation) -> Floats:
    """How much of its equity a call makes good. With bets to come, a hand is often folded before it wins."""
    entered = [rival for rival in spot.rivals if rival not in spot.waiting]
    looseness = min(1.0, 2 * float(ranges[spot.wagers[-1]] @ hands.top))  # about the share that it plays
    last = spot.actor > max(entered)
    kept = hands.playability + 0.14 * last + 0.1 * looseness + 0.06 * (spot.limit == "fixed")
    kept = 1 + (kept - 0.04 * len(entered) - 1) * min(1, spot.pots_behind / 5) ** 0.5
    # Each player still to act may raise the caller out.
    realized: Floats = kept * ((0.955 if last else 0.91) if spot.pots_behind else 0.99) ** len(spot.waiting)
    return realized
