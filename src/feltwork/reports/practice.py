"""The settings of one's own table, beside the card that a counter is graded by."""

import asyncio
from collections.abc import Mapping, Sequence

from feltwork.protocol.calls import Guide
from feltwork.protocol.documents import Block, Bullets, Columns, Document, Form, Link, Paragraph, Section
from feltwork.protocol.forms import Choice, Field
from feltwork.protocol.practice import Setting
from feltwork.reports.registry import Asked, Steps, report
from feltwork.room.practice import PracticeTable
from feltwork.room.table_writes import private_table_id

TITLE = "Spots, speed and counting"
_APPLY = Link("Play like this", action="apply", primary=True)
_CARD = Link("My tags, bets and indices", "/counting-card", name="card", key="c")
_ABOUT = (
    "Choose a counting system to practise as it is at a table.",
    "You get a discard tray to judge the decks by, and now and then a question about the count.",
    "Your bets are graded against your ramp, and your plays against your indices.",
)
_WORKING = Paragraph("The coach is working out your indices…", "quiet")
_BLINK = 0.2  # seconds: a card that comes sooner is not announced


@report("practice", TITLE, costly=True)
async def practice(asked: Asked) -> Steps:
    """With `at_once` in its address it has no button: each change is made, and the card is a link away.

    With `then=play` it ends at the table, and otherwise where it was opened.
    """
    table = PracticeTable(asked.room, asked.player)
    if "at_once" in asked.values:
        changes = {name: value for name, value in asked.values.items() if name == asked.changed}
        settings = await (table.set_up(changes) if changes else table.settings())
        yield Document(TITLE, [Form(_fields(settings, {}))], links=[_CARD])
        return
    settings = await table.settings()
    values = {one.name: asked.values.get(one.name, one.value) for one in settings}
    off = {one.name for one in settings if one.choices and values[one.name] == one.choices[0][0]}
    in_force = {one.name: values[one.name] for one in settings if one.needs not in off}
    if asked.action:
        await table.set_up(in_force)
        onward = f"/t/{private_table_id(asked.player.id)}" if asked.values.get("then") == "play" else ""
        yield Document("", done=True, address=onward)
        return

    def beside_the_form(blocks: Sequence[Block]) -> Document:
        form = Form(_fields(settings, values), [_APPLY], concludes=True)
        return Document(TITLE, [Columns([form, Section("", blocks, "plain", "card")])])

    card = asyncio.create_task(table.card(in_force))
    try:
        await asyncio.wait([card], timeout=_BLINK)
        if not card.done():
            yield beside_the_form([_WORKING])
        yield beside_the_form(_sections(await card))
    finally:
        card.cancel()


@report("counting-card", _CARD.text, costly=True)
async def counting_card(asked: Asked) -> Document:
    return Document(_CARD.text, _sections(await PracticeTable(asked.room, asked.player).card({})))


def _sections(card: Guide) -> list[Block]:
    return [
        Section(title, [Bullets(lines)], "plain") for title, lines in card or [("Counting cards", _ABOUT)]
    ]


def _fields(settings: Sequence[Setting], values: Mapping[str, str]) -> list[Block]:
    """In twos, but for those that need room for a note."""
    choices = {one.name: [Choice(*choice) for choice in one.choices] for one in settings}
    fields = [
        Field(
            one.name,
            one.label,
            values.get(one.name, one.value),
            choices[one.name],
            "lines" if one.lines else "text",
            one.about,
            live=True,
            needs={one.needs: [choice.value for choice in choices[one.needs][1:]]} if one.needs else {},
        )
        for one in settings
    ]
    brief = [one for one in fields if not one.about]
    return [
        *(Columns(brief[at : at + 2]) for at in range(0, len(brief), 2)),
        *(one for one in fields if one.about),
    ]
