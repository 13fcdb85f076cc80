"""Asks for the files of an import, and follows it."""

from feltwork.client import Client
from feltwork.client.importing import import_paths, where_files_go
from feltwork.display.past_rounds import chosen_name
from feltwork.protocol.history import IMPORT_STOPPED, WHO_QUESTION, Imported
from feltwork.terminal.blocks import GAP, paragraph
from feltwork.terminal.documents.paths import paths_in
from feltwork.terminal.page import BACK, Page
from feltwork.terminal.session import Session


async def import_files(session: Session, client: Client, title: str) -> str:
    """Returns what there is to tell."""
    warning = [GAP, paragraph(sent, "turn")] if (sent := where_files_go(client)) else []
    typed = await session.ask(Page(title, warning, "Type the path of a file, a folder or a zip file."))
    if typed in (BACK.command, ""):
        return ""
    paths = paths_in(typed)
    imported = await _import(session, client, paths, None)
    if imported and (names := imported.candidates):
        listed = [paragraph(f"{place}. {name}") for place, name in enumerate(names, 1)]
        prompt = f"{WHO_QUESTION} Type a number or a name, or go back to leave those hands out."
        answer = await session.ask(Page(title, [GAP, *listed], prompt))
        me = "" if answer == BACK.command else chosen_name(answer, names)
        imported = await _import(session, client, paths, me)
    return imported.text if imported else IMPORT_STOPPED


async def _import(session: Session, client: Client, paths: list[str], me: str | None) -> Imported | None:
    """None if the player stopped it."""
    face = session.face
    work = await face.stoppable(
        import_paths(client, paths, me, lambda step: face.working(step.text, step.share))
    )
    return None if work.cancelled() else work.result()
