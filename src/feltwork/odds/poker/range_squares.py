"""A rival's range at hold'em, on the grid of the 169 starting hands."""

from collections.abc import Sequence

import numpy as np

from feltwork.cards import Card
from feltwork.odds.poker.range_grid import hand_grid
from feltwork.protocol import View
from feltwork.protocol.documents import Cell, Squares
from feltwork.strategy.answer import RangePlay
from feltwork.strategy.poker.hands import holdem_hands, unblocked
from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.poker.starting import ORDER
from feltwork.strategy.poker.table import own_cards, rivals

# By the least weight, if that of a typical hand of the range is 1.
_LEVELS = {
    0.7: Cell("●", "gold", meaning="likely"),
    0.3: Cell("•", "blue", meaning="less likely"),
    0.08: Cell("·", "grey", meaning="unlikely"),
}
_RULED_OUT = Cell("", meaning="hardly ever")


def rival_squares(view: View, play: RangePlay) -> Squares | None:
    """Of whoever wagered last, or else moved last. None while no rival who is still in has moved."""
    seats = rivals(view)
    moves = [event for event in view.events if event.seat in seats and event.seat in play.ranges]
    wagers = [event for event in moves if event.kind in ("bet", "raise")]
    telling = wagers or [event for event in moves if event.kind in ("call", "check")]
    if not telling or (seat := telling[-1].seat) is None:
        return None
    weights = by_class(play.ranges[seat], (*own_cards(view), *view.board))
    typical = sum(weight**2 for weight in weights.values()) / sum(weights.values())

    def cell(name: str) -> Cell:
        look = next((one for least, one in _LEVELS.items() if weights[name] > least * typical), _RULED_OUT)
        return Cell(look.text, look.colour, name=name, meaning=look.meaning)

    title = f"{seats[seat].name}’s hands, suited at top right"
    return Squares([hand_grid(title, cell)], list(_LEVELS.values()))


def by_class(numbers: Floats, dead: Sequence[Card] = ()) -> dict[str, float]:
    """The mean over each starting hand's combinations, of those that the dead cards leave."""
    live, names = unblocked(dead), holdem_hands().names
    means = np.bincount(names, numbers * live) / np.maximum(np.bincount(names, live), 1)
    return dict(zip(ORDER, means.tolist(), strict=True))
