"""The price of a call, which is higher where losing chips costs prizes."""

import numpy as np

from feltwork.strategy.poker.icm import worth
from feltwork.strategy.poker.situation import Situation


def _stacks_after(situation: Situation, winner: int, loser: int | None, most: int) -> list[int]:
    """Once the two have each staked up to `most` in all, and everyone else has folded."""
    staked = list(situation.staked)
    opening = [stack + paid for stack, paid in zip(situation.stacks, staked, strict=True)]
    for player in (winner, loser) if loser is not None else ():
        staked[player] = min(opening[player], most)
    won = [min(paid, staked[winner]) if loser is not None else paid for paid in staked]
    stacks = [chips - paid for chips, paid in zip(opening, won, strict=True)]
    stacks[winner] += sum(won) + situation.dead
    return stacks


def price(situation: Situation) -> float:
    """How often a call must win to pay: the pot odds, or more where losing chips costs prizes."""
    call = situation.call * (loss_weight(situation, situation.call) if situation.wagers else 1)
    return call / max(1, situation.pot + call)


def loss_weight(situation: Situation, risked: int) -> float:
    """How many chips won make up for each one lost, in a showdown for so many more. Without prizes, one."""
    actor, prizes = situation.actor, situation.prizes
    if not (prizes and risked):
        return 1
    most = situation.staked[actor] + risked
    rival = max(situation.rivals, key=lambda rival: (situation.reach(rival, most), situation.staked[rival]))
    ends = ((rival, None), (actor, rival), (rival, actor))
    outcomes = np.array([_stacks_after(situation, winner, loser, most) for winner, loser in ends], float)
    (fold, win, lose), (kept, won, lost) = worth(outcomes, *prizes)[:, actor], outcomes[:, actor]
    if not (win > fold and kept > lost):
        return 1
    return float((fold - lose) / (kept - lost) * (won - kept) / (win - fold))
