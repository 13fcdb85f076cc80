"""Arrays with a number for each hand, and the few things that are done with them."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Indexes: TypeAlias = NDArray[np.intp]


def above(values: Floats, level: float | Floats, blur: float = 0.01) -> Floats:
    """1 where a value is above the level and 0 where it is below, with a short slope between."""
    return np.minimum(np.maximum((values - level) / (2 * blur) + 0.5, 0), 1)


def best(values: Floats, weights: Floats, amount: float) -> Floats:
    """1 for the hands of highest value, up to this much weight, and else 0. Equal hands fare alike."""
    values = values.round(9)  # processors differ in a sum's last digits, and those must not break a tie
    order = np.argsort(-values)
    last = min(int(np.searchsorted(weights[order].cumsum(), amount)), len(order) - 1)
    edge = values[order[last]]
    chosen, tied = values > edge, values == edge
    part = (amount - weights @ chosen) / (weights @ tied + 1e-12)
    return np.where(tied, min(max(part, 0.0), 1.0), chosen)


def pruned(shares: Floats, values: Floats, rare: float, margin: float | Floats) -> Floats:
    """By move and hand, less the rare and the clearly worse. A hand that is left with none makes its best."""
    kept = shares * (shares >= rare) * (values.max(axis=0) - values <= margin)
    kept[values.argmax(axis=0), np.arange(kept.shape[1])] += ~kept.any(axis=0)
    return np.asarray(kept / kept.sum(axis=0))


def normalized(weights: Floats) -> Floats:
    return weights / float(weights.sum())
