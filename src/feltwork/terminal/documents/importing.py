"""Asks for the files of an import, and follows it."""

import asyncio
from collections.abc import Coroutine
from typing import TypeVar

from feltwork.client import Client
from feltwork.client.importing import import_paths
from feltwork.display.past_rounds import chosen_name
from feltwork.protocol.history import (
    IMPORT_STOPPED,
    WHO_QUESTION,
    Imported,
    ImportStep,
)
from feltwork.terminal.blocks import GAP, paragraph
from feltwork.terminal.documents.fields import QUOTES
from feltwork.terminal.page import BACK, Page
from feltwork.terminal.session import Session

_Result = TypeVar("_Result")


async def import_files(session: Session, client: Client, title: str) -> str:
    """Returns what there is to tell."""
    path = await session.ask(Page(title, prompt="Type the path of a file, a folder or a zip file."))
    if path in (BACK.command, ""):
        return ""
    imported = await _import(session, client, path.strip(QUOTES), None)
    if imported and (names := imported.candidates):
        listed = [paragraph(f"{place}. {name}") for place, name in enumerate(names, 1)]
        prompt = f"{WHO_QUESTION} Type a number or a name, or go back to leave those hands out."
        answer = await session.ask(Page(title, [GAP, *listed], prompt))
        me = "" if answer == BACK.command else chosen_name(answer, names)
        imported = await _import(session, client, path.strip(QUOTES), me)
    return imported.text if imported else IMPORT_STOPPED


async def _import(session: Session, client: Client, path: str, me: str | None) -> Imported | None:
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
