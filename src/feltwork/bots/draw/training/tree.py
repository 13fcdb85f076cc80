"""Every line of the small game, laid out flat for the solver."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from feltwork.bots.draw.lines import Line, after

BET, DRAW, SHOWDOWN, FOLDED = range(4)
_KINDS = {"bet1": BET, "bet2": BET, "draw": DRAW, "showdown": SHOWDOWN, "folded": FOLDED}


class Tree(NamedTuple):
    """Arrays by node. A node's children lie side by side, after it."""

    kind: NDArray[np.int32]
    actor: NDArray[np.int32]
    first_child: NDArray[np.int32]
    children: NDArray[np.int32]
    staked: NDArray[np.float32]


def grow(root: Line) -> tuple[list[Line], Tree]:
    lines, spans, waiting = [root], {}, [0]
    while waiting:
        node = waiting.pop()
        count = 0 if lines[node].over else len(lines[node].moves)
        spans[node] = (len(lines), count)
        waiting += range(len(lines), len(lines) + count)
        lines += [after(lines[node], choice) for choice in range(count)]
    rows = [(_KINDS[line.phase], line.actor, *spans[node]) for node, line in enumerate(lines)]
    kind, actor, first_child, children = np.array(rows, np.int32).T.copy()
    return lines, Tree(
        kind, actor, first_child, children, np.array([line.staked for line in lines], np.float32)
    )
