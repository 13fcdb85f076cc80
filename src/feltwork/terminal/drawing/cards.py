"""Playing cards: drawn in full where there is room, overlapped where there is less, else as labels."""

import re
from collections.abc import Collection, Sequence

from rich.style import Style
from rich.text import Text

from feltwork.cards import HIDDEN, SUIT_SIGNS, Card, card_label, rank_label
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.layout import Picture, beside, flowed, width_of

CARD_WIDTH, CARD_HEIGHT = 7, 5
CORNER = 3  # as much of a covered card as shows its rank and suit
CARD_LABEL = re.compile(r"\b(?:10|[2-9JQKA])[♠♥♦♣]")
# Corners, then the top and the side. A lit card has its own, so that no colour is needed to see it.
_FRAME, _LIT_FRAME, _EMPTY_FRAME = "╭╮╰╯─│", "╔╗╚╝═║", "╭╮╰╯╌╎"


def fan_width(count: int) -> int:
    """The smallest width in which this many cards can be drawn."""
    return CARD_WIDTH + CORNER * max(0, count - 1)


def fan(cards: Sequence[Card], width: int, lit: Collection[Card] = ()) -> Picture:
    """As large as fits the width, and no taller than one card unless even labels need more."""
    if not cards:
        return _place([" " * 5] * 3)
    covered = [_card(card, lit, covered=True) for card in cards]
    if fan_width(len(cards)) > width:
        strips = [
            [line[: 2 + (card[0] == "T")] for line in covered[at]] for at, card in enumerate(cards[:-1])
        ]
        close = beside([*strips, [line[:CORNER] + line[CARD_WIDTH - 1 :] for line in covered[-1]]], gap=0)
        return close if width_of(close) <= width else labels(cards, width, lit)
    if len(cards) * (CARD_WIDTH + 1) - 1 <= width:
        return beside([_card(card, lit) for card in cards])
    step = min(CARD_WIDTH - 2, (width - CARD_WIDTH) // (len(cards) - 1))
    return beside([*([line[:step] for line in one] for one in covered[:-1]), _card(cards[-1], lit)], gap=0)


def row(
    cards: Sequence[Card],
    places: int,
    width: int,
    lit: Collection[Card],
    *,
    low: bool = False,
    unplayed: Sequence[Card] = (),
) -> Picture:
    """Smaller cards side by side, then outlines up to the number of places. `low` ones have three lines.

    The `unplayed` cards, which would have come, are written in the outlines.
    """

    def rows(card: Card) -> list[str]:
        return [f"{card_label(card):^4}"] if low else [f"{rank_label(card):<4}", f"  {SUIT_SIGNS[card[1]]} "]

    blank = [" " * 4] * (1 if low else 2)
    faces = [_back(blank) if card == HIDDEN else _face(card, rows(card), lit) for card in cards]
    outlines = [_place(rows(card)) for card in unplayed] or [_place(blank)] * (places - len(cards))
    picture = beside([*faces, *outlines])
    return picture if width_of(picture) <= width else labels(cards, width, lit)


def pickable(cards: Sequence[Card], picked: Collection[Card], action: str) -> Picture:
    """Numbered cards, with the picked ones pushed up over the word `action`."""
    columns = []
    for number, card in enumerate(cards, 1):
        mark, word = Text(f"   {number}", palette.HEADING), Text(action[:CARD_WIDTH], palette.HEADING)
        column = [*_card(card), word] if card in picked else [mark, *_card(card)]
        columns.append([Text.assemble(line, style=Style(meta={"press": str(number)})) for line in column])
    return beside(columns)


def labels(cards: Sequence[Card], width: int, lit: Collection[Card] = ()) -> Picture:
    """Cards of one line each. They close up before they take a second line."""
    faces = [Text("░░", palette.CARD_BACK) if card == HIDDEN else _label(card, lit) for card in cards]
    spaced, tight = flowed(faces, width), flowed(faces, width, gap="")
    return tight if len(tight) == 1 < len(spaced) else spaced


def with_card_faces(sentence: str, style: str = "") -> Text:
    """A sentence in which every label such as 10♦ looks like a card."""
    text = Text(sentence, style)
    for label in CARD_LABEL.finditer(sentence):
        text.stylize(palette.CARD, *label.span())
        text.stylize(palette.SUITS[label[0][-1]], *label.span())
    return text


def _label(card: Card, lit: Collection[Card]) -> Text:
    paper = _paper(card, lit) + " underline" * (card in lit)
    return Text.assemble((card_label(card), palette.SUITS[SUIT_SIGNS[card[1]]]), style=paper)


def _paper(card: Card, lit: Collection[Card]) -> str:
    return palette.LIT_CARD if card in lit else palette.DIM_CARD if lit else palette.CARD


def _card(card: Card, lit: Collection[Card] = (), *, covered: bool = False) -> Picture:
    if card == HIDDEN:
        return _back([" " * 5] * 3)
    rank, sign = rank_label(card), SUIT_SIGNS[card[1]]
    rows = [f"{rank:<5}", f"{sign:<5}", " " * 5] if covered else [f"{rank:<5}", f"{sign:^5}", f"{rank:>5}"]
    return _face(card, rows, lit)


def _face(card: Card, rows: Sequence[str], lit: Collection[Card]) -> Picture:
    inked = [Text(line, palette.SUITS[SUIT_SIGNS[card[1]]]) for line in rows]
    return _framed(inked, _LIT_FRAME if card in lit else _FRAME, _paper(card, lit))


def _back(blank: Sequence[str]) -> Picture:
    return _framed([Text("░" * len(line)) for line in blank], _FRAME, palette.CARD_BACK)


def _place(blank: Sequence[str]) -> Picture:
    return _framed([Text(line) for line in blank], _EMPTY_FRAME, palette.FELT_QUIET)


def _framed(rows: Picture, frame: str, style: str) -> Picture:
    edge, side = frame[4] * len(rows[0]), frame[5]
    middle = [Text.assemble(side, line, side, style=style) for line in rows]
    return [Text(frame[0] + edge + frame[1], style), *middle, Text(frame[2] + edge + frame[3], style)]
