"""What the trained strategy does in a real heads-up hand. Each move comes with its share."""

import zlib
from bisect import bisect_left
from collections import defaultdict

from feltwork.chips import Chips
from feltwork.games.draw import strength
from feltwork.games.poker.evaluate import arranged
from feltwork.games.poker.moves import Move
from feltwork.games.poker.state import Round
from feltwork.strategy.draw.abstraction import FOLD, MIN_BET, STAY, Node, after
from feltwork.strategy.draw.classes import MOST_DRAWN, dealt_class, made_class
from feltwork.strategy.draw.strategy_file import Plan, read_strategy
from feltwork.strategy.poker.actions import Action, actions
from feltwork.strategy.poker.replay import Replay

# How far a table may differ from a plan, as a ratio, before the plan's bets no longer fit it.
_LEEWAY = 1.6
# A bet this many times the small game's all-in is like nothing in it.
_OUT_OF_RANGE = 2.0


def planned_bets(replay: Replay) -> dict[Move, float]:
    """None where no plan fits."""
    round, legal = replay.round, replay.round.legal
    if not ((plan := _plan(round)) and (node := follow(replay, plan))):
        return {}
    if node.phase != round.phase:
        return {Move("call"): 1} if legal.call else {}
    shares: dict[Move, float] = defaultdict(float)
    for move, share in _shares(plan, node, replay).items():
        if move > STAY and legal.most:
            all_in = move == node.moves[-1] and _depth(round) < _LEEWAY * plan.depth * round.rules.ante
            total = legal.most if all_in else _total(round, move)
            shares[Move("raise" if legal.call else "bet", total)] += share
        else:
            shares[Move("check" if not legal.call else "fold" if move == FOLD else "call")] += share
    return shares


def planned_draws(replay: Replay) -> dict[float, float]:
    """By the number of cards. With no betting left, a draw has nothing to disguise."""
    plan = _plan(replay.round) if all(player.behind for player in replay.round.players.values()) else None
    node = plan and follow(replay, plan)
    return _shares(plan, node, replay) if plan and node and node.phase == "draw" else {}


def class_held(replay: Replay) -> int:
    """By the player to act."""
    cards = replay.cards
    return made_class(strength(cards)) if replay.round.phase == "bet2" else dealt_class(arranged(cards))


def _plan(round: Round) -> Plan | None:
    """The plans are for two players, antes and no limit."""
    rules = round.rules
    if len(round.players) != 2 or rules.big_blind or rules.limit != "no":
        return None
    if rules.smallest_bet > _LEEWAY * MIN_BET * rules.ante:
        return None
    return read_strategy().nearest_plan(_depth(round) / rules.ante, min(rules.max_discards, MOST_DRAWN))


def _depth(round: Round) -> Chips:
    return min(player.opening for player in round.players.values())


def _shares(plan: Plan, node: Node, replay: Replay) -> dict[float, float]:
    weights = plan.move_weights(node.path, class_held(replay))
    return {move: weight / sum(weights) for move, weight in zip(node.moves, weights, strict=False) if weight}


def _total(round: Round, pots: float) -> Chips:
    """The legal one that is nearest to a wager of this size."""
    added = int(pots * (round.pot + round.legal.call) / round.rules.unit + 0.5) * round.rules.unit
    return min(max(round.betting.high + added, round.legal.least), round.legal.most)


def follow(replay: Replay, plan: Plan) -> Node | None:
    """The node of the small game that stands for the hand, or None if the hand has left that game.

    The node may be a phase ahead, if a tiny bet was ignored.
    """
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
