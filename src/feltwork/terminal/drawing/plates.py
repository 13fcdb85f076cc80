"""The words on the cloth: who sits where, with what."""

import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

from msgspec.structs import replace
from rich.text import Text

from feltwork.cards import Card
from feltwork.chips import format_amount
from feltwork.display.ring import stack_text
from feltwork.display.table import HURRY_SECONDS, for_chips, is_shared
from feltwork.protocol import Seat, View
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.layout import fitted

_BLINDS = {"small": "SB", "big": "BB", "straddle": "STR"}


class Look(NamedTuple):
    """What a drawing needs beside its view."""

    age: float = 0  # of the view, for its clocks
    big_blinds: bool = False  # stacks are counted in them
    picked: Collection[Card] | None = None  # None unless the viewer is choosing cards
    chances: Mapping[str, int] = {}  # in percent, by name, while an all-in's board is dealt
    unit: str = "chips"  # or an imported hand's currency


def others(view: View) -> list[Seat]:
    """The other players, in the order of play from the viewer's left."""
    start = 0 if view.you is None else view.you + 1
    order = [*range(start, len(view.seats)), *range(start)]
    return [seat for at in order if at != view.you and (seat := view.seats[at])]


def has_button(view: View, seat: Seat) -> bool:
    return view.button is not None and view.button < len(view.seats) and view.seats[view.button] is seat


def button_is_dead(view: View) -> bool:
    """Whether it lies at an empty seat, which has no plate."""
    return view.running and view.button is not None and view.seats[view.button] is None


def badges(view: View, seat: Seat) -> Text:
    """The button and the blind."""
    button = Text(" D ", palette.BUTTON) if has_button(view, seat) else Text()
    return joined(" ", button, Text(_BLINDS.get(seat.blind, ""), palette.FELT_QUIET))


def name_plate(seat: Seat, width: int, look: Look) -> Text:
    """The name, marked if the seat is to act, and its clock."""
    clock = Text()
    if seat.seconds_left is not None:
        seconds = max(0, math.ceil(seat.seconds_left - look.age))
        urgent = seconds <= HURRY_SECONDS or seat.on_bank
        clock = Text(f" {'+' * seat.on_bank}{seconds}s", palette.BAD if urgent else palette.GOLD)
    name = Text(f"▶ {seat.name}", palette.HEADING) if seat.to_act else Text(seat.name, "bold")
    return Text.assemble(fitted(name, min(name.cell_len, width - clock.cell_len)), clock)


def stack(view: View, seat: Seat, look: Look, *, unit: bool = True) -> Text:
    big_blind = view.big_blind if look.big_blinds else None
    return Text(stack_text(seat.stack, big_blind) + f" {look.unit}" * (unit and not big_blind), palette.GOLD)


def net(seat: Seat) -> Text:
    text = format_amount(seat.net, signed=True) if seat.net else ""
    return Text(text, palette.GOOD if text.startswith("+") else palette.BAD)


def chance(seat: Seat, look: Look) -> Text:
    return Text(f"{look.chances[seat.name]}%" if seat.name in look.chances else "", palette.HEADING)


def lettering(view: View) -> Text:
    return Text(" · ".join(view.table.felt if view.table else ()).upper(), palette.FELT_QUIET)


def joined(gap: str, *parts: Text | str) -> Text:
    """The parts that are not empty, in one line."""
    return Text(gap).join(Text(part) if isinstance(part, str) else part for part in parts if part)


def dotted(*parts: Text | str) -> Text:
    return joined(" · ", *parts)


def near_plate(view: View, seat: Seat, look: Look) -> Text:
    """Of the seat at the bottom: the viewer's own, if they have one."""
    chips = (stack(view, seat, look), net(seat) or chance(seat, look)) if for_chips(view) else ()
    named = replace(seat, name="You") if seat is view.mine and not is_shared(view) else seat
    bank = "on the time bank" if seat.on_bank else f"time bank {seat.bank}s" if seat.bank else ""
    quiet = (Text(words, palette.FELT_QUIET) for words in (seat.status, bank))
    return dotted(joined(" ", badges(view, seat), name_plate(named, 32, look)), *chips, *quiet)
