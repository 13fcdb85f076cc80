"""A finished round step by step, the import and the wipe."""

import asyncio
from collections.abc import Coroutine, Sequence
from typing import TypeVar

from feltwork.client import Client
from feltwork.client.importing import import_paths
from feltwork.display.past_rounds import amounts_text, chosen_name, time_text
from feltwork.display.streets import street_starts
from feltwork.protocol.history import (
    IMPORT_STOPPED,
    NOT_WIPED,
    WHO_QUESTION,
    WIPE_QUESTION,
    Imported,
    ImportStep,
    RoundStep,
)
from feltwork.terminal.blocks import GAP, log, paragraph, side_pots
from feltwork.terminal.documents.fields import QUOTES
from feltwork.terminal.drawing.plates import Look
from feltwork.terminal.drawing.tables import draw_table
from feltwork.terminal.page import BACK, Block, Choice, Page
from feltwork.terminal.session import Session

_Result = TypeVar("_Result")

HISTORY = "/history?size=8"  # as many rounds as a screen holds
_NEXT, _PREVIOUS = Choice("next", "Next", "n"), Choice("previous", "Previous", "p")
_STREET, _LAST_STREET = Choice("street", "Next street", "s"), Choice("earlier", "Street before", "b")
_END, _COACH = Choice("end", "End", "e"), Choice("coach", "Coach", "c")


async def wipe(session: Session, client: Client) -> None:
    count = (await client.history.page(1, 1)).count
    page = Page("Wipe history", [GAP, paragraph(f"Finished rounds in your history: {count:,}.")])
    if not await session.confirm(page, WIPE_QUESTION):
        session.face.note(NOT_WIPED)
        return
    wiped = await client.history.wipe()
    session.face.note(wiped.text + " To undo it, view the history." * bool(wiped.rounds))


async def import_files(session: Session, client: Client, title: str) -> str:
    """Returns what there is to tell."""
    path = await session.ask(Page(title, prompt="Type the path of a file, a folder or a zip file."))
    if path in (BACK.command, ""):
        return ""
    imported = await _import(session, client, path.strip(QUOTES), "")
    if imported and (names := imported.candidates):
        listed = paragraph("\n".join(f"{place}. {name}" for place, name in enumerate(names, 1)))
        me = await session.ask(Page(title, [GAP, listed], f"{WHO_QUESTION} Type a number, or a name."))
        if me not in (BACK.command, ""):
            imported = await _import(session, client, path.strip(QUOTES), chosen_name(me, names))
    return imported.text if imported else IMPORT_STOPPED


async def _import(session: Session, client: Client, path: str, me: str) -> Imported | None:
    """None if Ctrl+C stopped it."""

    def show(step: ImportStep) -> None:
        session.face.busy(f"{step.text} {step.share:.0%} done. Ctrl+C stops it.")

    work = await stoppable(session, import_paths(client, [path], me, show))
    return None if work.cancelled() else work.result()


async def stoppable(session: Session, work: Coroutine[None, None, _Result]) -> asyncio.Task[_Result]:
    """Ctrl+C stops long work, and not the program. Returns the task, once it has ended either way."""
    face, task = session.face, asyncio.create_task(work)
    usual, face.on_interrupt = face.on_interrupt, task.cancel
    try:
        await asyncio.wait([task])
    finally:
        face.on_interrupt = usual
        task.cancel()
    return task


async def step_through(
    session: Session, client: Client, number: int, start: int = 0, remark: str = ""
) -> int | None:
    """`remark` is shown with the step `start`. Returns the step at which the coach is asked for, if any."""
    stepped = await client.history.round(number)
    past, steps, last = stepped.round, stepped.steps, len(stepped.steps) - 1
    streets = street_starts(steps) if steps[-1].view.layout == "ring" else []
    at = told = min(start, last)
    while True:
        following = next((one for one in streets if one > at), last)
        earlier = next((one for one in reversed(streets) if one < at), 0)
        ways = {_NEXT: at + 1, _STREET: following, _END: last, _PREVIOUS: at - 1, _LAST_STREET: earlier}
        offered = [way for way, to in ways.items() if to != at and 0 <= to <= last]
        page = Page(
            f"Round {number:,}",
            _picture(session, steps, at, told, remark * (at == start)),
            f"Step {at + 1} of {last + 1}. {steps[at].text}",
            (
                *(way for way in offered if streets or way not in (_STREET, _LAST_STREET)),
                *[_COACH] * bool(streets),
                BACK,
            ),
            enter=None if at == last else _NEXT,
            status=f"{past.title} {time_text(past.finished_at)} {amounts_text(past)}".rstrip(),
        )
        if (line := await session.ask(page)) in (BACK.command, ""):
            return None
        if line == _COACH.command and streets:
            return at
        moves = {way.command: max(0, min(to, last)) for way, to in ways.items()}
        if line not in moves:
            session.reject(line, page)
        at, told = moves.get(line, at), at + 1 if line == _STREET.command else last


def _picture(session: Session, steps: Sequence[RoundStep], at: int, told: int, remark: str) -> list[Block]:
    """The table, over the steps that led to it. Those from `told` on were jumped over, and are spoken."""
    view, look = steps[at].view, Look(big_blinds=session.preferences.chosen.big_blinds)
    before = log([(step.text, "") for step in steps[:at]])._replace(
        spoken=[one.text for one in steps[told:at]]
    )
    return [
        Block(lambda area: draw_table(view, area.width, look)),
        side_pots(view),
        paragraph(remark, "note") if remark else before,
    ]
