"""What these pages share: the filter, the links between them, and the wait for hands to be counted."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from msgspec import to_builtins
from msgspec.structs import replace

from feltwork.games.narration import counted
from feltwork.history import History
from feltwork.history.counts.conduct import SEATS
from feltwork.history.lines import title_of
from feltwork.history.statistics.filters import LABELS
from feltwork.protocol.documents import (
    Block,
    Columns,
    Document,
    Form,
    Link,
    Paragraph,
    Section,
    Working,
    address,
)
from feltwork.protocol.forms import Choice, Field
from feltwork.protocol.statistics import HandFilter, Scope
from feltwork.reports.history import nothing_yet
from feltwork.reports.registry import Asked, Steps
from feltwork.store.threads import in_thread

NUMBERS, OPPONENTS, LEAKS = "poker-statistics", "poker-opponents", "poker-leaks"
_PAGES = ((NUMBERS, "Your numbers", "y"), (OPPONENTS, "Opponents", "o"), (LEAKS, "Leaks", "l"))
_SECONDS_BEFORE_DRAWING, _SECONDS_BETWEEN_STEPS = 0.1, 0.5
_NOTHING = nothing_yet(
    "No hands yet.",
    "Play some poker, or import your hands from another site, and come back.",
    Link("Import hands", "/history", name="history"),
)


def filter_asked(asked: Asked) -> HandFilter:
    return HandFilter(**{name: asked.values.get(name, "").strip() for name in LABELS}, zone=asked.zone)


def address_of(page: str, given: HandFilter, /, **more: object) -> str:
    """Without the zone, which comes with each request."""
    return address(page, to_builtins(replace(given, zone="")), **more)


async def while_counting(asked: Asked, make: Callable[[History], Awaitable[Document]]) -> Steps:
    """The page at once and, if hands were waiting to be counted, again when they are."""
    history = History(asked.room.store, asked.player.id)
    waiting, _ = await in_thread(history.counts.lacking)
    if waiting:
        counting = asked.room.studies.count(history)
        await asyncio.wait([counting], timeout=_SECONDS_BEFORE_DRAWING)
        if not counting.done():
            yield await make(history)
        while not counting.done():
            left, _ = await in_thread(history.counts.lacking)
            yield Working("Counting your hands…", max(1 - left / waiting, 0))
            await asyncio.wait([counting], timeout=_SECONDS_BETWEEN_STEPS)
        await counting
    yield await make(history)


def page_of(
    page: str, title: str, lead: str, given: HandFilter, scope: Scope, first: Block, *rest: Block
) -> Document:
    """The filter stands beside `first`, and on a phone follows it. Before a long list, it is folded."""
    notes = _notes(scope)
    if not scope.units:
        return Document(title, notes if scope.uncounted else [_NOTHING, *notes], address=address(page))
    own, here = replace(given, opponent=""), address_of(page, given)
    links = [
        Link(
            text,
            to if (to := address_of(name, own)) != here else "",
            name=name.removeprefix("poker-"),
            key=key,
        )
        for name, text, key in _PAGES
    ]
    form = _form(page, given, scope)
    top = [replace(form, look="folded"), first] if page == OPPONENTS else [Columns([first, form], (2, 1))]
    blocks = [*notes, *top, *rest]
    return Document(title, blocks, lead, links, here, spoken=lead)


def no_hands() -> Section:
    return Section("No hand passes this filter.", [Paragraph("Widen it, or clear it.")], "empty", "nothing")


def _form(page: str, given: HandFilter, scope: Scope) -> Section:
    def choice(name: str, usual: str, choices: Sequence[tuple[str, str]]) -> Field:
        options = [Choice("", usual), *(Choice(*one) for one in choices)]
        return Field(name, LABELS[name], getattr(given, name), options, live=True)

    def text(name: str, placeholder: str, about: str = "") -> Field:
        return Field(name, LABELS[name], getattr(given, name), about=about, placeholder=placeholder)

    units = [
        (unit, f"{unit[0].upper()}{unit[1:]}: {counted(hands, 'hand')}")
        for unit, hands in scope.units.items()
    ]
    fields: list[Block] = [
        *[text("opponent", "Anyone")] * (page == OPPONENTS),
        *[choice("unit", "What you played most", units)] * bool(units[1:] or given.unit),
        choice("game", "All games", [(game, title_of(game)) for game in scope.games]),
        Columns(
            [
                choice("stakes", "All", [(stakes, stakes) for stakes in scope.stakes]),
                choice("seat", "All", [(seat.lower(), seat) for seat in SEATS]),
            ]
        ),
        Columns([text("since", "Any day", "As 2026-01-31."), text("until", "Any day")]),
        text("hand", "Any", "Such as QQ+,AK. With another game chosen, ranks that you held: AAK."),
    ]
    cleared = address_of(page, HandFilter(opponent=given.opponent if page == NUMBERS else ""))
    buttons = [Link("Show", action="show", primary=True), Link("Clear", cleared, name="clear")]
    return Section("Filter", [Form(fields, buttons)], name="filter", key="f")


def _notes(scope: Scope) -> list[Block]:
    waiting = f"Still to be counted, or to have an all-in valued: {counted(scope.uncounted, 'hand')}."
    left_out = (
        f"Left out, as they came without their moves or are damaged: {counted(scope.left_out, 'hand')}."
    )
    notes = ((waiting, scope.uncounted), (left_out, scope.left_out))
    return [Paragraph(text, "note") for text, hands in notes if hands]
