"""Playing cards: drawn in full where there is room, overlapped where there is less, else smaller still."""

import re
from collections.abc import Collection, Sequence

from rich.style import Style
from rich.text import Text

from feltwork.cards import HIDDEN, SUIT_SIGNS, Card, card_label, rank_label
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.layout import Picture, beside, width_of

CARD_WIDTH, CARD_HEIGHT = 7, 5
CORNER = 3  # as much of a covered card as shows its rank and suit
CARD_LABEL = re.compile(r"\b(?:10|[2-9JQKA])[♠♥♦♣]")


def fan_width(count: int) -> int:
    """The smallest width in which this many cards can be drawn."""
    return CARD_WIDTH + CORNER * max(0, count - 1)


def fan(cards: Sequence[Card], width: int) -> Picture:
    """As large as fits the width, and no taller than one card unless even labels need more."""
    if not cards:
        return [Text(line, palette.FELT_QUIET) for line in ("╭╌╌╌╌╌╮", *["╎     ╎"] * 3, "╰╌╌╌╌╌╯")]
    if fan_width(len(cards)) > width:
        close = _edges(cards)
        return close if width_of(close) <= width else labels(cards, width)
    if len(cards) * (CARD_WIDTH + 1) - 1 <= width:
        return beside([_card(card) for card in cards])
    step = min(CARD_WIDTH - 2, (width - CARD_WIDTH) // (len(cards) - 1))
    covered = [[line[:step] for line in _card(card, covered=True)] for card in cards[:-1]]
    return beside([*covered, _card(cards[-1])], gap=0)


def pickable(cards: Sequence[Card], picked: Collection[Card]) -> Picture:
    """Numbered cards, with the picked ones pushed up. It is one line taller than a card."""
    columns = []
    for number, card in enumerate(cards, 1):
        mark = Text(f"   {number}", palette.HEADING)
        column = [*_card(card), Text("discard", palette.HEADING)] if card in picked else [mark, *_card(card)]
        columns.append([Text.assemble(line, style=Style(meta={"press": str(number)})) for line in column])
    return beside(columns)


def labels(cards: Sequence[Card], width: int) -> Picture:
    """Small cards, in as many lines as the width calls for."""
    faces = [Text("░░", palette.CARD_BACK) if card == HIDDEN else _label(card) for card in cards]
    lines: list[list[Text]] = [[]]
    for face in faces:
        if lines[-1] and sum(len(other) + 1 for other in lines[-1]) + len(face) > width:
            lines.append([])
        lines[-1].append(face)
    return [Text(" ").join(line) for line in lines]


def with_card_faces(sentence: str, style: str = "") -> Text:
    """A sentence in which every label such as 10♦ looks like a card."""
    text = Text(sentence, style)
    for label in CARD_LABEL.finditer(sentence):
        text.stylize(_ink(label[0][-1]), *label.span())
    return text


def _edges(cards: Sequence[Card]) -> Picture:
    """Held so close that each card shows only its rank and suit."""
    strips = [[line[: 2 + (card[0] == "T")] for line in _card(card, covered=True)] for card in cards[:-1]]
    last = [line[:CORNER] + line[CARD_WIDTH - 1 :] for line in _card(cards[-1], covered=True)]
    return beside([*strips, last], gap=0)


def _label(card: Card) -> Text:
    return Text(card_label(card), _ink(SUIT_SIGNS[card[1]]))


def _ink(sign: str) -> str:
    return palette.RED_CARD if sign in "♥♦" else palette.BLACK_CARD


def _card(card: Card, *, covered: bool = False) -> Picture:
    if card == HIDDEN:
        edge = ink = palette.CARD_BACK
        rows = ["░░░░░"] * 3
    else:
        rank, sign = rank_label(card), SUIT_SIGNS[card[1]]
        edge, ink = palette.CARD_EDGE, _ink(sign)
        rows = (
            [f"{rank:<5}", f"{sign:<5}", " " * 5] if covered else [f"{rank:<5}", f"{sign:^5}", f"{rank:>5}"]
        )
    middle = [Text.assemble(("│", edge), (row, ink), ("│", edge)) for row in rows]
    return [Text("╭─────╮", edge), *middle, Text("╰─────╯", edge)]
