"""The words on the cloth: who sits where, with what."""

import math

from msgspec.structs import replace
from rich.text import Text

from feltwork.chips import format_amount
from feltwork.display.table import HURRY_SECONDS, for_chips
from feltwork.protocol import Seat, View
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.layout import fitted


def others(view: View) -> list[Seat]:
    """The other players, in the order of play from the viewer's left."""
    start = 0 if view.you is None else view.you + 1
    order = [*range(start, len(view.seats)), *range(start)]
    return [seat for at in order if at != view.you and (seat := view.seats[at])]


def name_plate(seat: Seat, width: int, elapsed: float) -> Text:
    """The name, marked if the seat is to act, and its clock. `elapsed` is the age of the view."""
    clock = Text()
    if seat.seconds_left is not None:
        seconds = max(0, math.ceil(seat.seconds_left - elapsed))
        clock = Text(f" {seconds}s", palette.BAD if seconds <= HURRY_SECONDS else palette.GOLD)
    name = Text(f"▶ {seat.name}", palette.HEADING) if seat.to_act else Text(seat.name, "bold")
    return Text.assemble(fitted(name, min(name.cell_len, width - clock.cell_len)), clock)


def stack(seat: Seat, *, unit: bool = True) -> Text:
    return Text(format_amount(seat.stack) + " chips" * unit, palette.GOLD)


def net(seat: Seat) -> Text:
    text = format_amount(seat.net, signed=True) if seat.net else ""
    return Text(text, palette.by_sign(text))


def dotted(*parts: Text | str) -> Text:
    """The parts that are not empty, in one line."""
    return Text(" · ").join(Text(part) if isinstance(part, str) else part for part in parts if part)


def own_plate(view: View, seat: Seat, elapsed: float) -> Text:
    chips = (stack(seat), net(seat)) if for_chips(view) else ()
    if view.table is None or view.table.private:
        seat = replace(seat, name="You")
    return dotted(name_plate(seat, 32, elapsed), *chips, Text(seat.status, palette.FELT_QUIET))
