"""Seats that face a dealer: the dealer above, other players between, and the viewer's own hands below."""

from collections.abc import Sequence

from rich.text import Text

from feltwork.chips import format_amount
from feltwork.display.table import for_chips
from feltwork.protocol import Hand, Seat, View
from feltwork.terminal.drawing import palette, plates
from feltwork.terminal.drawing.cards import CARD_HEIGHT, fan, fan_width, labels
from feltwork.terminal.drawing.layout import Picture, beside, centred, fitted, tall, width_of
from feltwork.terminal.drawing.plates import Look

_SIDE = 12  # the room for a word on each side of the dealer's cards
_HAND_GAP = 2
_WIDEST_SEAT = 26


def draw_against_dealer(view: View, width: int, look: Look) -> Picture:
    others, mine = plates.others(view), view.mine
    picture = dealer_hand(view.dealer, width)
    if others:
        seat_width = min(_WIDEST_SEAT, (width + 1) // len(others) - 1)
        rows = 2 if mine else 6
        picture += [] if mine else [Text()]
        picture += beside([_other_seat(view, seat, seat_width, rows, look) for seat in others])
    else:
        picture = [Text(), *picture, *tall([plates.lettering(view)], 3)]
    if mine:
        picture += [*own_hands(mine.hands, width), plates.near_plate(view, mine, look)]
    return picture


def dealer_hand(hand: Hand | None, width: int) -> Picture:
    cards = tall(fan(hand.cards if hand else (), width - 2 * (_SIDE + _HAND_GAP)), CARD_HEIGHT)
    name = Text("Dealer".rjust(_SIDE), "bold")
    score = fitted(_score(hand) if hand else Text(), _SIDE)
    return beside([tall([name], CARD_HEIGHT), cards, tall([score], CARD_HEIGHT)], _HAND_GAP)


def own_hands(hands: Sequence[Hand], width: int) -> Picture:
    """Side by side, each above its score. The room is shared out by what each needs."""
    hands = hands or [Hand(())]
    room = width - _HAND_GAP * (len(hands) - 1)
    needs = [max(fan_width(len(hand.cards)), _caption(hand, several=True).cell_len) for hand in hands]
    spare = (room - sum(needs)) // len(hands)
    widths = [need + spare if spare >= 0 else room // len(hands) for need in needs]
    columns = []
    for hand, share in zip(hands, widths, strict=True):
        column = [*tall(fan(hand.cards, share), CARD_HEIGHT), _caption(hand, several=len(hands) > 1)]
        columns.append(centred(column, min(share, width_of(column) + _HAND_GAP)))
    return beside(columns, _HAND_GAP)


def _caption(hand: Hand, *, several: bool) -> Text:
    marked = Text.assemble(("▶ ", palette.HEADING), _score(hand)) if hand.active and several else _score(hand)
    outcome = hand.outcome if hand.outcome and not hand.text.lower().startswith(hand.outcome) else ""
    bet = format_amount(hand.bet) if hand.bet else ""
    if outcome and several:
        return plates.dotted(marked, Text(outcome, palette.TONES.get(outcome, "")))
    return plates.dotted(marked, bet and f"bet {bet}", Text(outcome, palette.TONES.get(outcome, "")))


def _score(hand: Hand) -> Text:
    if hand.bust:
        return Text(f"{hand.total} {hand.text}", palette.BAD)
    return Text(hand.text if hand.cards else "", palette.HEADING if hand.active else "bold")


def _other_seat(view: View, seat: Seat, width: int, rows: int, look: Look) -> Picture:
    cards = _small_hands(seat.hands, width, rows)
    scores = Text(" ").join(_small_score(hand, alone=len(seat.hands) == 1) for hand in seat.hands)
    stake = plates.net(seat) or Text(f"bet {format_amount(seat.bet)}" if seat.bet else "")
    standing = plates.dotted(scores, stake if for_chips(view) else seat.outcome or "")
    chips = plates.stack(view, seat, look, unit=False) if for_chips(view) else Text()
    labelled = plates.dotted(chips, Text(seat.bot or "", palette.FELT_QUIET))
    lines = [
        plates.name_plate(seat, width, look),
        labelled if labelled.cell_len <= width else chips,
        *cards,
        (standing if standing.cell_len <= width else scores or stake)
        or Text(seat.status, palette.FELT_QUIET),
    ]
    return centred(lines + [Text()] * (rows - len(cards)), width)


def _small_score(hand: Hand, *, alone: bool) -> Text:
    text = hand.text if alone and hand.cards else str(hand.total or "")
    return Text(text, palette.BAD if hand.bust else "bold")


def _small_hands(hands: Sequence[Hand], width: int, rows: int) -> Picture:
    """As labels or, if those are too many, as ranks alone. The log has every card."""
    lines = [line for hand in hands if hand.cards for line in labels(hand.cards, width)]
    if len(lines) <= rows:
        return lines
    ranks = " ".join("".join(card[0] for card in hand.cards) for hand in hands)
    pieces = [ranks[start : start + width].strip() for start in range(0, len(ranks), max(1, width))]
    lines = [Text(piece) for piece in pieces[:rows]]
    for line in lines:
        line.highlight_regex(r"\S+", palette.RANKS_ALONE)
    return lines
