"""What a move is worth to each hand, in chips from here on, against rivals who defend soundly."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.poker.situation import Situation
from feltwork.strategy.thumb.outlook import Outlook
from feltwork.strategy.thumb.price import loss_weight

_COLD = 0.15  # a player's part in meeting a raise, beside that of one who has paid the bet
_OVERCALLS = 0.5  # how many hands follow a call, of those that would call alone; fewer in a crowd
_STILL_OPEN = 0.3  # of a betting round: what is left of this one, if a rival has yet to move
_POSITION = 0.04  # of the pot, which an even hand gains from acting last and loses from not
_MARGINS = (0.1, 0.17, 0.22)  # pots, by the betting rounds to come


class Prospect(NamedTuple):
    value: Floats
    called: Floats  # the hand's equity if the pot is contested
    fair_share: float  # of a contested pot, by how many are likely to contest it


class Valuer:
    def __init__(self, outlook: Outlook, spot: Situation, ranges: Sequence[Floats]) -> None:
        self._outlook, self._spot, self._ranges = outlook, spot, ranges
        self._beaten = {rival: outlook.beaten(ranges[rival]) for rival in spot.rivals}
        self.equity = outlook.mean(reduce(np.multiply, self._beaten.values()))
        self.margin = _MARGINS[outlook.to_come if spot.pots_behind else 0] * spot.pot

    def prospect(self, total: int) -> Prospect:
        """What a wager to this total promises. A total of 0 stands for a check or a call."""
        outlook, spot = self._outlook, self._spot
        cost = total - spot.bets[spot.actor] if total else spot.call
        going_on = defenders(spot, total, outlook.underdog) if total else _followers(spot)
        # Nobody folds the nuts, which the board may give to all.
        going_on = {one: max(share, outlook.unbeatable(self._ranges[one])) for one, share in going_on.items()}
        # By rival and ending: the chance that they go on and are beaten, and that they are no threat.
        beaten = dict(self._beaten)
        if going_on:
            callers = outlook.beaten(np.sum([self._top(*one) for one in going_on.items()], axis=0))
            beaten |= {rival: share * callers for rival, share in going_on.items()}
        passed = {rival: 1 - going_on.get(rival, 1) + beaten[rival] for rival in spot.rivals}

        all_fold = float(np.prod([1 - going_on.get(rival, 1) for rival in spot.rivals]))
        contested = max(1e-9, 1 - all_fold)
        wins = np.maximum(0, reduce(np.multiply, passed.values()) - all_fold) / contested
        stake = spot.staked[spot.actor] + cost
        paid = sum(
            share * (spot.reach(rival, stake) - spot.staked[rival]) for rival, share in going_on.items()
        )
        risked = max(spot.reach(rival, stake) for rival in spot.rivals) - spot.staked[spot.actor]
        pot = max(1, spot.pot + risked + paid / contested)
        later = contested * pot * self._later(wins, total, pot)
        if spot.wagers and not total:
            # The bets to come would let this one hold more bluffs than it is read with, which evens this out.
            later = np.maximum(later, later / 4)

        called, value = (
            outlook.mean(wins),
            outlook.mean(_winnings(spot, stake, beaten, passed) + later) - cost,
        )
        value -= (loss_weight(spot, risked) - 1) * risked * contested * (1 - called)
        return Prospect(value, called, 1 / (1 + max(1, sum(going_on.values()) / contested)))

    def _top(self, rival: int, share: float) -> Floats:
        return self._outlook.top(self._ranges[rival], share)

    def _later(self, wins: Floats, total: int, pot: float) -> Floats:
        """In pots: the bets to come go to the very best hands, and come from the middling ones."""
        spot, to_come = self._spot, self._outlook.to_come
        behind = max(0, spot.depth - max(total, spot.to_match)) / pot
        rounds = to_come + _STILL_OPEN * bool(total or spot.yet_to_move)
        betting = min(rounds**0.8, 1.7 * behind / (1 + behind))
        position = (_POSITION if spot.in_position else -_POSITION) * min(1, betting, to_come)
        cubed = wins * wins * wins
        # Over all hands alike the first part comes to nothing, as it must: one's gain is another's loss.
        gains: Floats = 0.85 * betting * (cubed * cubed - wins * 2 / 7) + 4 * position * wins * (1 - wins)
        return gains


def defenders(spot: Situation, total: int, underdog: float) -> dict[int, float]:
    """By each rival who must pay more: how much of their range goes on, lest a bluff to this total pay."""
    stake = spot.staked[spot.actor] - spot.bets[spot.actor] + total
    asked = [rival for rival in spot.rivals if spot.stacks[rival]]
    parts = {rival: _COLD if spot.wagers and spot.bets[rival] < spot.to_match else 1 for rival in asked}
    shares = {}
    for rival, part in parts.items():
        reach = spot.reach(rival, stake)
        risked, paid = max(0, reach - spot.staked[spot.actor]), reach - spot.staked[rival]
        # A bluff that could have checked gives up its share of the pot. One that raises is a better draw.
        wins, given_up = (
            (1.5 * underdog, 0.0) if spot.call else (underdog, underdog * spot.pot / len(spot.rivals))
        )
        lost = max(0, risked - wins * (spot.pot + risked + paid))
        folds = (given_up + lost) / max(1, spot.pot + lost)
        shares[rival] = 1 - folds ** (part / max(1, sum(parts.values())))
    return shares


def _followers(spot: Situation) -> dict[int, float]:
    """By each rival who has yet to call: how much of their range comes along after the actor's call."""
    owing = [rival for rival in spot.yet_to_move if spot.bets[rival] < spot.bets[spot.actor] + spot.call]
    owed = {rival: min(spot.to_match - spot.bets[rival], spot.stacks[rival]) for rival in owing}
    share = _OVERCALLS / len(spot.rivals) ** 0.75
    return {rival: share * max(0.02, 1 - chips / max(1, spot.pot)) for rival, chips in owed.items()}


def _winnings(spot: Situation, stake: int, beaten: dict[int, Floats], passed: dict[int, Floats]) -> Floats:
    """By ending: what the actor takes back at a showdown, from the main pot and each side pot."""
    reaches = {rival: spot.reach(rival, stake) for rival in spot.rivals}
    staked = [stake if player == spot.actor else chips for player, chips in enumerate(spot.staked)]
    won = np.zeros_like(passed[spot.rivals[0]])
    for floor, cap in pairwise([0, *sorted({stake, *reaches.values()})]):
        within = [min(max(chips, floor), cap) - floor for chips in staked]
        pot, wins = np.full_like(won, sum(within) + (0 if floor else spot.dead)), np.ones_like(won)
        for rival in (rival for rival, reach in reaches.items() if reach >= cap):
            wins *= passed[rival]
            if added := cap - floor - within[rival]:
                pot += added * beaten[rival] / (passed[rival] + 1e-12)
        won += wins * pot
    return won
