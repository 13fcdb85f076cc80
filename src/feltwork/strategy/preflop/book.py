"""The trained file: how to open the pot with two or more players behind, which takes longest to solve."""

from functools import cache
from math import log
from pathlib import Path
from statistics import geometric_mean

import numpy as np

from feltwork.games.poker import Round
from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.preflop.betting import actor_of, depth_of
from feltwork.strategy.preflop.plans import Plan, plan_of
from feltwork.strategy.preflop.sizes import is_unopened, usual_moves

PATH = Path(__file__).with_name("book.npz")
BEHIND = range(2, 10)  # players
DEPTHS = (12, 15, 20, 25, 32, 45, 65, 100, 140, 200)  # in big blinds
ANTES = (0, 0.5, 1)  # all of them together, in big blinds
_DEEP = 40  # above this, how stacks differ hardly changes who comes in
_ALIKE = 1.2


def page_name(behind: int, depth: int, antes: float) -> str:
    return f"{behind} behind, {depth} deep, {antes} antes"


def look_up(round: Round) -> Plan | None:
    """None unless the book has a spot that is much like this one."""
    own, rules = actor_of(round), round.rules
    blind, rivals = rules.big_blind, [player for player in round.still_in if player is not own]
    if not (blind and is_unopened(round) and len(rivals) in BEHIND):
        return None
    small, big = sorted(player.bet for player in round.players.values())[-2:]
    if big != blind or not 0.4 <= small / blind <= 0.6:
        return None
    depths = [min(depth_of(round), rival.bet + rival.behind) / blind for rival in rivals]
    if min(depths) < DEPTHS[0] / _ALIKE:
        return None
    depth = min(DEPTHS, key=lambda depth: abs(log(depth / geometric_mean(depths))))
    if min(depths) < _DEEP and max(abs(log(one / depth)) for one in depths) > log(_ALIKE):
        return None
    dead = round.pot / blind - 1.5
    antes = min(ANTES, key=lambda antes: abs(antes - dead))
    shares, values = _page(page_name(len(rivals), depth, antes))
    moves = usual_moves(round)
    if abs(antes - dead) > 0.25 or len(moves) != len(shares):
        return None
    return plan_of(round, moves, shares, values * blind / rules.unit)


@cache
def _page(name: str) -> Floats:
    """Shares, and values in big blinds."""
    with np.load(PATH) as pages:
        page: Floats = pages[name].astype(float)
    return page
