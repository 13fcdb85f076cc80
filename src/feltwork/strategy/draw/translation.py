"""Finds the node of the small game that stands for a real heads-up hand."""

import zlib
from bisect import bisect_left

from feltwork.strategy.draw.abstraction import STAY, Node, after
from feltwork.strategy.draw.strategy_file import Plan
from feltwork.strategy.poker.actions import Action, actions
from feltwork.strategy.poker.replay import Replay

# A bet this many times the small game's all-in is like nothing in it.
_OUT_OF_RANGE = 2.0


def follow(replay: Replay, plan: Plan) -> Node | None:
    """None if the hand has left the small game. The node may be a phase ahead, if a tiny bet was ignored."""
    node, dealt = Node(plan.depth, plan.most_drawn), sorted(replay.round.holdings[replay.actor].as_dealt)
    for number, action in enumerate(actions(replay)):
        if action.phase != node.phase:
            if action.verb != "call" or node.phase == "bet1":
                return None
            continue
        # Each move reads the hand anew, and must read it the same way. The rival cannot see these cards.
        roll = zlib.crc32(f"{number}{dealt}".encode()) / 2**32
        choice = _choice(node, action, None if action.seat == replay.actor else roll)
        if choice is None:
            return None
        node = after(node, choice)
    return node


def _choice(node: Node, action: Action, roll: float | None) -> int | None:
    """With no roll the action is the actor's own, which was meant as the nearest size."""
    moves, size = node.moves, action.size
    if action.verb == "draw":
        return min(int(size), node.most_drawn)
    if action.verb in ("check", "call") or not size:
        return moves.index(STAY)
    if size >= moves[-1]:
        return len(moves) - 1 if size <= _OUT_OF_RANGE * moves[-1] else None
    above = bisect_left(moves, size)
    low, high = moves[above - 1], moves[above]
    # The pseudo-harmonic mapping of Ganzfried and Sandholm (2013).
    odds_of_low = (high - size) * (1 + low) / ((high - low) * (1 + size))
    if roll is None:
        return above - 1 if low > STAY and odds_of_low > 0.5 else above
    return above - 1 if roll < odds_of_low else above
