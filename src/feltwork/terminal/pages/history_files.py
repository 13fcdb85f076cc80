"""Takes the history out to a file, and brings one in."""

from pathlib import Path

from feltwork.client import Client
from feltwork.protocol.history import EXPORT_FORMATS
from feltwork.terminal.blocks import GAP, listing, paragraph
from feltwork.terminal.page import BACK, Choice, Page, numbered
from feltwork.terminal.visit import Visit


async def export(visit: Visit, client: Client) -> None:
    entries = numbered([Choice(name, one.text, detail=one.file_name) for name, one in EXPORT_FORMATS.items()])
    body = [GAP, listing(entries), GAP, paragraph(f"The file goes into {Path.cwd()}", "quiet")]
    page = Page("Export the history", body, "Which file do you want?", entries=entries)
    while (format := await visit.ask(page)) not in EXPORT_FORMATS:
        if format == BACK.command:
            return
        visit.shrug(format, page)
    path = Path(EXPORT_FORMATS[format].file_name).absolute()
    if path.exists() and not await visit.confirm(page, f"{path.name} is there already. Replace it?"):
        visit.face.note("Nothing was written.")
        return
    await client.history.export(format, path)
    visit.face.note(f"The history is in {path}")


async def import_(visit: Visit, client: Client) -> None:
    about = paragraph("A CSV file that Feltwork exported, or a game_history.csv. No chips are moved.")
    path = await visit.ask(Page("Import a history", [GAP, about], "Type the file's path."))
    if path not in (BACK.command, ""):
        visit.face.busy("Reading the file…")
        # A file that is dragged into a terminal arrives in quotes.
        visit.face.note((await client.history.import_file(path.strip("'\""))).text)
