"""Counting practice: keep the count, judge the decks, count down a deck, and drill indices."""

import time
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from rich.console import Group
from rich.text import Text

from feltwork.cards import Card, card_names
from feltwork.display.table import THINKING
from feltwork.protocol import RuleValue
from feltwork.protocol.coach import CountAnswer, CountRequest, CountStep, CountVerdict, DrillRequest
from feltwork.terminal.blocks import GAP, discard_tray, listing, paragraph
from feltwork.terminal.drawing.cards import fan
from feltwork.terminal.drawing.layout import felt, felt_width
from feltwork.terminal.page import BACK, Area, Block, Choice, Page, numbered
from feltwork.terminal.pages.drill import practise
from feltwork.terminal.session import Action, Session

_INDICES = Choice("indices", "Indices")
_NEXT = Choice("next", "Next cards", "n")


async def choose(session: Session, rules: dict[str, RuleValue]) -> None:
    """Every kind of practice, in any system."""
    step = await session.client.coach.count(CountRequest(rules))
    system, titles = step.system, dict(step.systems)

    async def change_system() -> None:
        nonlocal system
        entries = numbered([Choice(*one) for one in step.systems])
        page = Page("Counting system", [GAP, listing(entries)], "Choose by its number.", entries=entries)
        if (line := await session.ask(page)) in titles:
            system = line
        elif line != BACK.command:
            session.reject(line, page)

    async def drill_indices() -> None:
        session.face.busy(THINKING)
        await practise(session, session.client, DrillRequest(f"indices-{system}", rules))

    while True:
        kinds = [Choice(*one) for one in step.kinds]
        entries = numbered([*kinds, _INDICES, Choice("system", "Change the system", detail=titles[system])])
        actions: dict[str, Action] = {
            _INDICES.command: drill_indices,
            "system": change_system,
            **{
                one.command: partial(count, session, CountRequest(rules, one.command, system))
                for one in kinds
            },
        }
        body = [
            GAP,
            listing(entries),
            GAP,
            paragraph("To count in real rounds, type practice at your table.", "quiet"),
        ]
        if not await session.offer(
            Page("Counting", body, "What will you practise?", entries=entries), actions
        ):
            return


async def count(session: Session, request: CountRequest) -> None:
    kept = session.unfinished_count
    step: CountStep | None = (
        kept[1] if kept and kept[0] == request else await session.client.coach.count(request)
    )
    verdict, seconds = None, 0.0
    while step:
        session.unfinished_count = None if step.at_a_time else (request, step)
        if step.at_a_time:
            if not (seconds := await _go_through(session, step)):
                return
            step = replace(step, cards=(), at_a_time=0, prompt="That was the last card.")
        answers = {}
        for question in step.questions:
            answers[question.name] = await session.ask(_page(step, step.cards, verdict, f"{question.text}?"))
            if answers[question.name] == BACK.command:
                return
        with session.showing_errors():
            verdict = await session.client.coach.answer_count(
                CountAnswer(step.id, seconds=seconds, **answers)
            )
            step = verdict.next
    session.unfinished_count = None
    if verdict:
        session.face.note(f"{verdict.text} In all: {verdict.score}.")


async def _go_through(session: Session, step: CountStep) -> float:
    """The seconds taken, or 0 if the player went back. No press is guarded: speed is the point."""
    start = Page(step.title, _page(step, (), None, "").body, "Press Enter to start the clock.")
    if await session.ask(start._replace(enter=_NEXT._replace(text="Start"))) == BACK.command:
        return 0
    began = time.perf_counter()
    for at in range(0, len(step.cards), step.at_a_time):
        cards, prompt = step.cards[at : at + step.at_a_time], f"{at + step.at_a_time} of {len(step.cards)}."
        body = _page(replace(step, prompt=prompt, guide=""), cards, None, "").body
        if await session.ask(Page(step.title, body, enter=_NEXT)) == BACK.command:
            return 0
    return time.perf_counter() - began


def _page(step: CountStep, cards: Sequence[Card], verdict: CountVerdict | None, question: str) -> Page:
    def draw(area: Area) -> Group:
        return felt([Text(), *fan(cards, felt_width(area.width) - 2), Text(), Text(step.prompt)], area.width)

    shown = [Block(draw)] if cards else [GAP, paragraph(step.prompt)._replace(spoken=())]
    shown += [GAP, discard_tray(step.tray)] if step.tray else []
    guide = paragraph(step.guide, "quiet")
    before = [paragraph(verdict.text, "win" if verdict.right else "lose"), GAP] if verdict else []
    dealt = GAP._replace(spoken=[step.prompt + f" The cards: {card_names(cards)}." * bool(cards)])
    body = [*shown, GAP, *before, guide._replace(spoken=()) if verdict or not step.guide else guide, dealt]
    return Page(
        step.title, body, question, status=verdict.score if verdict else "", tone="turn", decision=step.id
    )
