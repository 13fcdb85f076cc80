"""A poker table: opponents above, the pot between, and the viewer's own cards below."""

from collections.abc import Collection

from rich.text import Text

from feltwork.cards import Card
from feltwork.chips import format_amount
from feltwork.protocol import Seat, View
from feltwork.terminal.drawing import palette, plates
from feltwork.terminal.drawing.cards import CARD_HEIGHT, fan, pickable
from feltwork.terminal.drawing.layout import Picture, beside, centred, tall

_ROOMY, _WIDEST_SEAT = 20, 39


def draw_poker(view: View, width: int, elapsed: float, picked: Collection[Card] | None) -> Picture:
    """`picked` is None unless the viewer is choosing cards to discard."""
    others, mine = plates.others(view), view.mine
    seat_width = min(_WIDEST_SEAT, (width + 1) // max(1, len(others)) - 1)
    picture = tall(beside([_opponent(seat, seat_width, elapsed) for seat in others]), CARD_HEIGHT + 3)
    picture.append(_pots(view, width))
    if mine:
        cards = mine.hands[0].cards if mine.hands else ()
        picture += [Text(), *fan(cards, width)] if picked is None else pickable(cards, picked)
        name = Text(mine.hands[0].text if mine.hands else "", "bold")
        picture += [plates.dotted(name, _bet(mine)), plates.own_plate(view, mine, elapsed)]
    return picture


def _opponent(seat: Seat, width: int, elapsed: float) -> Picture:
    hand = seat.hands[0] if seat.hands else None
    level = Text(seat.bot or "", palette.FELT_QUIET)
    status = Text(seat.status, palette.FELT_QUIET)
    name = Text(hand.text if hand else "", "bold")
    kind = Text(name.plain.partition(",")[0], "bold")
    short_status = Text(seat.status.partition(",")[0], palette.FELT_QUIET)
    doings = (
        [name, kind] if name else [plates.dotted(status, _bet(seat)), plates.dotted(short_status, _bet(seat))]
    )
    chips = [
        plates.dotted(plates.stack(seat), plates.net(seat) or level),
        plates.dotted(plates.stack(seat, unit=False), plates.net(seat)),
        plates.stack(seat, unit=False),
    ]
    lines = [
        plates.name_plate(seat, width, elapsed),
        _first_that_fits(chips[width < _ROOMY :], width - 1),
        *tall(fan(hand.cards, width) if hand else [], CARD_HEIGHT),
        _first_that_fits(doings if name else [*doings, _bet(seat) or short_status], width),
    ]
    return centred(lines, width)


def _bet(seat: Seat) -> Text:
    return Text(f"bet {format_amount(seat.bet)}" if seat.bet else "", palette.HEADING)


def _pots(view: View, width: int) -> Text:
    if not view.pot:
        return Text(" · ".join(view.table.felt if view.table else ()).upper(), palette.FELT_QUIET)
    whole = f"Pot {format_amount(view.pot)}"
    named = " · ".join(f"{pot.text} {format_amount(pot.amount)}" for pot in view.pots)
    summed = f"{whole} = {' + '.join(format_amount(pot.amount) for pot in view.pots)}"
    wordings = [named, summed, whole] if len(view.pots) > 1 else [whole]
    return _first_that_fits([Text(f" {wording} ", palette.KEY) for wording in wordings], width)


def _first_that_fits(lines: list[Text], width: int) -> Text:
    return next((line for line in lines if line.cell_len <= width), lines[-1])
