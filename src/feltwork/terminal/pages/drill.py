"""One drill's questions, for any game."""

from collections.abc import Sequence

from rich.console import Group
from rich.text import Text

from feltwork.client import Client
from feltwork.display.table import place_text
from feltwork.protocol.coach import Drill, DrillAnswer, DrillRequest, DrillVerdict, Place
from feltwork.terminal.blocks import GAP, paragraph
from feltwork.terminal.drawing.cards import fan
from feltwork.terminal.drawing.dealer import dealer_hand, own_hands
from feltwork.terminal.drawing.layout import Picture, beside, centred, felt, felt_width, width_of
from feltwork.terminal.page import BACK, Area, Block, Choice, Page
from feltwork.terminal.pages import coaching
from feltwork.terminal.session import Session

_BETWEEN_PLACES = 3


async def practise(session: Session, client: Client, request: DrillRequest) -> None:
    drill, verdict = await client.coach.drill(request), None
    while (answer := await session.ask(_drill_page(drill, verdict))) != BACK.command:
        with session.showing_errors():
            verdict = await client.coach.answer_drill(DrillAnswer(drill.id, answer))
            drill = await client.coach.drill(request)


def _drill_page(drill: Drill, verdict: DrillVerdict | None) -> Page:
    def draw(area: Area) -> Group:
        width = felt_width(area.width)
        if not drill.dealer:
            return felt(_side_by_side(drill.places, width), area.width)
        return felt([*dealer_hand(drill.dealer, width), Text(), *own_hands([drill.hand], width)], area.width)

    table = Block(draw)
    before = []
    if verdict:
        before = [
            paragraph(f"Last hand: {verdict.text}", "win" if verdict.right else "lose"),
            coaching.values(verdict.lines),
        ]
        before += [paragraph(verdict.note, "quiet")] * bool(verdict.note)
    cards = " ".join(map(place_text, drill.places))
    moves = [Choice(option.verb, option.text, option.key) for option in drill.options]
    body = [
        table,
        *([paragraph(" ".join(drill.facts), "note")] if drill.facts else []),
        GAP,
        *before,
        *(paragraph(rule, "note") for rule in drill.other_rules),
        GAP._replace(spoken=[cards]),
    ]
    return Page(
        "Drill",
        body,
        drill.prompt,
        (*moves, BACK),
        status=verdict.progress if verdict else "",
        tone="turn",
        decision=object(),
    )


def _side_by_side(places: Sequence[Place], width: int) -> Picture:
    """The room is shared out by the number of cards."""
    each = (width - _BETWEEN_PLACES * len(places)) / sum(len(place.hand.cards) for place in places)
    fans = {place.name: fan(place.hand.cards, int(each * len(place.hand.cards))) for place in places}
    named = [
        centred([*cards, Text(name, "bold")], max(width_of(cards), len(name))) for name, cards in fans.items()
    ]
    return beside(named, _BETWEEN_PLACES)
