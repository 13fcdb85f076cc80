"""Every node of the small game, laid out flat for the solver."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from feltwork.strategy.draw.abstraction import Node, after

BET, DRAW, SHOWDOWN, FOLDED = range(4)
_KINDS = {"bet1": BET, "bet2": BET, "draw": DRAW, "showdown": SHOWDOWN, "folded": FOLDED}


class Tree(NamedTuple):
    """Arrays by node. A node's children lie side by side, after it."""

    kind: NDArray[np.int32]
    actor: NDArray[np.int32]
    first_child: NDArray[np.int32]
    children: NDArray[np.int32]
    staked: NDArray[np.float32]


def grow(root: Node) -> tuple[list[Node], Tree]:
    nodes, spans, waiting = [root], {}, [0]
    while waiting:
        index = waiting.pop()
        count = 0 if nodes[index].over else len(nodes[index].moves)
        spans[index] = (len(nodes), count)
        waiting += range(len(nodes), len(nodes) + count)
        nodes += [after(nodes[index], choice) for choice in range(count)]
    rows = [(_KINDS[node.phase], node.actor, *spans[index]) for index, node in enumerate(nodes)]
    kind, actor, first_child, children = np.array(rows, np.int32).T.copy()
    return nodes, Tree(
        kind, actor, first_child, children, np.array([node.staked for node in nodes], np.float32)
    )
