"""Any view as a table with green cloth."""

from collections.abc import Collection

from rich.console import Group

from feltwork.cards import Card
from feltwork.protocol import View
from feltwork.terminal.drawing.blackjack import draw_blackjack
from feltwork.terminal.drawing.layout import felt, felt_width
from feltwork.terminal.drawing.poker import draw_poker


def draw_table(view: View, width: int, elapsed: float = 0, picked: Collection[Card] | None = None) -> Group:
    """`elapsed` is the age of the view, for its clocks."""
    if view.game == "blackjack":
        return felt(draw_blackjack(view, felt_width(width), elapsed), width)
    return felt(draw_poker(view, felt_width(width), elapsed, picked), width)
