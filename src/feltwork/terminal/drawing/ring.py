"""Seats in a ring: the viewer at the bottom, the others clockwise around the pot and the board."""

from collections.abc import Collection, Sequence

from rich.text import Text

from feltwork.cards import Card
from feltwork.chips import format_amount
from feltwork.display.night import primer
from feltwork.display.offers import with_role
from feltwork.display.ring import down_cards, gist, has_up_cards
from feltwork.protocol import Hand, Seat, View
from feltwork.terminal.drawing import palette, plates
from feltwork.terminal.drawing.cards import CARD_HEIGHT, fan, fan_width, labels, pickable, row
from feltwork.terminal.drawing.layout import Picture, beside, centred, first_that_fits, tall, width_of
from feltwork.terminal.drawing.plates import Look

_MOST_ACROSS, _MOST_ACROSS_LONG = 5, 3
_ROOMY, _WIDEST_SEAT, _SIDE_SEAT = 20, 39, 17
_LONG_HAND, _LONG_SIDE_SEAT = 6, 22  # so many cards need a wider seat
_NO_HAND = Hand(())


def draw_ring(view: View, width: int, look: Look) -> Picture:
    others = plates.others(view)
    near = view.mine or (others.pop() if len(others) > 1 else None)
    long = view.hand_size >= _LONG_HAND
    # With no board and no help to make room for, a few opponents hold full-size cards.
    large = not (view.board_size or primer(view)) and len(others) <= (
        _MOST_ACROSS_LONG if long else _MOST_ACROSS
    )
    a_side = 0 if large or len(others) < 3 else 1 if len(others) < (6 if long else 7) else 2
    left, across = others[:a_side][::-1], others[a_side : len(others) - a_side]
    right = others[len(others) - a_side :]

    seat_width = min(_WIDEST_SEAT, (width + 1) // max(1, len(across)) - 1)
    top = beside([_seat(view, seat, seat_width, look, large=large) for seat in across])
    side_width = _LONG_SIDE_SEAT if long else _SIDE_SEAT
    centre_width = width - 2 * (side_width + 1) * bool(a_side)
    centre = centred(_centre(view, near, centre_width, look), centre_width)
    sides = [_side(view, seats, side_width, len(centre), look) for seats in (left, right)]
    plate = plates.near_plate(view, near, look) if near else Text()
    return [*tall(top, CARD_HEIGHT + 3 if large else 4), *beside([sides[0], centre, sides[1]]), plate]


def _side(view: View, seats: Sequence[Seat], width: int, height: int, look: Look) -> Picture:
    drawn = (_seat(view, seat, width, look, large=False) for seat in seats)
    return [line for seat in drawn for line in tall(seat, height // len(seats), low=True)]


def _centre(view: View, near: Seat | None, width: int, look: Look) -> Picture:
    """The pot and the board, over the near seat's cards."""
    hand, lit = near.hands[0] if near and near.hands else _NO_HAND, view.winning_cards
    if view.third_board:
        boards = (view.board, view.second_board, view.third_board)
        cards = [line for board in boards for line in labels(board, width, lit)]
        cards += row(hand.cards, view.hand_size, width, lit)
    elif view.second_board:
        cards = row(view.board, view.board_size, width, lit, low=True)
        cards += row(view.second_board, view.board_size, width, lit, low=True)
        cards += row(hand.cards, view.hand_size, width, lit, low=True)
    elif look.picked is not None and (move := with_role(view, "cards")):
        cards = labels(view.board, width) + pickable(hand.cards, look.picked, move.text.lower())
    elif has_up_cards(view):
        cards = _down_and_up(hand, width, lit)
    elif view.board_size:
        low = bool(primer(view))
        cards = row(view.board, view.board_size, width, lit, low=low, unplayed=view.rabbit_cards)
        cards += tall(row(hand.cards, 0, width, lit, low=low), len(cards))
    else:
        cards = [Text(), *fan(hand.cards, width, lit)]
    named = first_that_fits([plates.dotted(name, _bet(near) if near else "") for name in _names(hand)], width)
    return [_pot(view), *cards, named]


def _down_and_up(hand: Hand, width: int, lit: Collection[Card]) -> Picture:
    """The cards that are one's own secret, and beside them those that all can see."""
    if not hand.up:
        return [Text(), *fan(hand.cards, width, lit)]
    groups = {"face down": down_cards(hand), "showing": hand.up}
    spare = (width - 1 - sum(fan_width(len(cards)) for cards in groups.values())) // 2
    columns = []
    for caption, cards in groups.items():
        picture = [Text(caption, palette.FELT_QUIET), *fan(cards, fan_width(len(cards)) + spare, lit)]
        columns.append(centred(picture, width_of(picture)))
    return beside(columns)


def _seat(view: View, seat: Seat, width: int, look: Look, *, large: bool) -> Picture:
    hand, lit = seat.hands[0] if seat.hands else _NO_HAND, view.winning_cards
    cards = fan(hand.cards, width, lit) if large and hand.cards else labels(hand.cards, width, lit)
    badges, net = plates.badges(view, seat), plates.net(seat) or plates.chance(seat, look)
    short, long = (plates.stack(view, seat, look, unit=unit) for unit in (False, True))
    chips = [
        *[plates.dotted(long, net or Text(seat.bot or "", palette.FELT_QUIET))] * (width >= _ROOMY),
        plates.joined(" ", short, net),
        short,
    ]
    status = [Text(words, palette.FELT_QUIET) for words in (seat.status, seat.status.partition(",")[0])]
    doings = [*(plates.dotted(words, _bet(seat)) for words in status), _bet(seat) or status[-1]]
    name = plates.name_plate(seat, width - badges.cell_len - bool(badges), look)
    if view.running and not seat.playing:
        name = Text(name.plain, palette.FELT_FAINT)
    doing = first_that_fits(_names(hand) if hand.text else doings, width)
    below = [*tall(cards, CARD_HEIGHT if large else 1), doing] if cards or large else [doing, Text()]
    lines = [plates.joined(" ", badges, name), first_that_fits(chips, width), *below]
    return centred(lines, width)


def _names(hand: Hand) -> list[Text]:
    """In full, and then without its ranks. A hand has a name for each board, and for a low."""
    names = (hand.text, gist(hand.text), gist(hand.text).replace(" low", ""))
    return [Text(name, "bold") for name in names]


def _bet(seat: Seat) -> Text:
    return Text(f"bet {format_amount(seat.bet)}" if seat.bet else "", palette.HEADING)


def _pot(view: View) -> Text:
    pot = Text(f" Pot {format_amount(view.pot)} ", palette.KEY) if view.pot else plates.lettering(view)
    if view.board and has_up_cards(view):
        shared = labels(view.board, _WIDEST_SEAT, view.winning_cards)
        pot = plates.joined(" ", pot, Text("all share", palette.FELT_QUIET), *shared)
    dead = (Text(" D ", palette.BUTTON), Text("at an empty seat", palette.FELT_QUIET))
    return plates.joined(" ", pot, *dead) if plates.button_is_dead(view) else pot
