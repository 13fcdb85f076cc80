"""Any view as a table with green cloth."""

from rich.console import Group

from feltwork.protocol import View
from feltwork.terminal.drawing.dealer import draw_against_dealer
from feltwork.terminal.drawing.layout import felt, felt_width
from feltwork.terminal.drawing.plates import Look
from feltwork.terminal.drawing.ring import draw_ring

_LAYOUTS = {"dealer": draw_against_dealer, "ring": draw_ring}


def draw_table(view: View, width: int, look: Look) -> Group:
    return felt(_LAYOUTS[view.layout](view, felt_width(width), look), width)
