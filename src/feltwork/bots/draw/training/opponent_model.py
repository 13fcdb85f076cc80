"""A sketch of the ordinary player, who draws by the book, stakes more on better hands, and seldom bluffs.

Many strategies are all but unbeatable, and most of them let mistakes go unpunished. So the solver's rival
is this player in a few of its hands, and it finds one that wins from such habits: a restricted Nash
response (Johanson, Zinkevich and Bowling, 2007).
"""

import numpy as np
from numpy.typing import NDArray

from feltwork.bots.draw.training.tree import Tree
from feltwork.strategy.draw.abstraction import FOLD, STAY, Node
from feltwork.strategy.draw.classes import CLASSES, textbook_count
from feltwork.strategy.draw.strategy_file import Deal

_BLUFFS = 0.04
_LARGEST_USUAL_BET = 1.5  # pots
_TOO_RARE = 1e-7


def modelled_flow(nodes: list[Node], tree: Tree, deal: Deal, player: int) -> NDArray[np.float32]:
    """The chance that this player gets to each node with each class."""
    shares, draws = np.array(deal.shares), np.array(deal.draws)
    counts = np.array([textbook_count(hand, nodes[0].most_drawn) for hand in range(CLASSES)])
    outcomes = draws[counts, np.arange(CLASSES)]
    after_draw = _share_above(np.arange(CLASSES), shares @ outcomes)
    above = {"bet1": _share_above(-outcomes @ after_draw, shares), "bet2": after_draw}
    flow = np.zeros((len(nodes), CLASSES), np.float32)
    flow[0] = shares
    for index, node in enumerate(nodes):
        if node.over or flow[index].sum() < _TOO_RARE:
            continue
        onward = flow[tree.first_child[index] :][: tree.children[index]]
        if node.actor != player:
            onward[:] = flow[index]
        elif node.phase == "draw":
            onward[:] = [flow[index] * (counts == count) @ draws[count] for count in range(len(onward))]
        else:
            onward[:] = flow[index] * _betting_odds(node, above[node.phase])
    return flow


def _share_above(worth: NDArray[np.generic], shares: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each class, the share of all hands that are better; its own count half."""
    return np.asarray((1 - np.sign(np.subtract.outer(worth, worth))) / 2 @ shares)


def _betting_odds(node: Node, above: NDArray[np.float64]) -> NDArray[np.float64]:
    def willing(stake: float, caution: float) -> NDArray[np.float64]:
        # About half of all hands will stake 3 antes, a tenth 25, and one in fifty 200.
        return np.asarray(1 / (1 + (caution * above * stake**0.78 / 1.2) ** 4))

    called, sizes = node.staked + node.owed, [move for move in node.moves if move > STAY]
    usual = [size for size in sizes if size <= _LARGEST_USUAL_BET] or sizes[:1]
    bluffs = 0 if node.owed else _BLUFFS
    odds = {size: np.maximum(willing(called * (1 + 2 * size), 2), bluffs) / len(usual) for size in usual}
    stays = willing(called, 1) if node.owed else np.ones(CLASSES)
    odds |= {FOLD: 1 - stays, STAY: stays - sum(odds.values())}
    return np.array([odds.get(move, np.zeros(CLASSES)) for move in node.moves]).clip(0)
