"""An import as the terminal and the window make it."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import aclosing
from pathlib import Path

from feltwork.calls.registry import Upload
from feltwork.client.interface import Client
from feltwork.display.sharing import works_only_here
from feltwork.errors import FeltworkError
from feltwork.history.sources import files_at
from feltwork.protocol.history import Imported, ImportStep


def where_files_go(client: Client) -> str:
    """To be said before an import at a friend's table. Empty if the files stay on this computer."""
    if not client.server or works_only_here(client.server):
        return ""
    return f"The hands will be sent to {client.server}, whose host can read them."


async def import_paths(
    client: Client, paths: Sequence[str | Path], me: str | None, on_step: Callable[[ImportStep], object]
) -> Imported:
    """Begin with None for `me`. If the answer has `candidates`, ask who the player is, and import again."""
    on_step(ImportStep("Opening the files…", 0))
    upload = Upload(await asyncio.to_thread(files_at, paths), me)
    async with aclosing(client.history.import_files(upload)) as steps:
        async for step in steps:
            if step.result:
                return step.result
            on_step(step)
    raise FeltworkError("The import was cut off. Import the files again for the rest.")
