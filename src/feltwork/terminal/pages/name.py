"""The name that other players see."""

from feltwork.client import Client
from feltwork.terminal.blocks import GAP, paragraph
from feltwork.terminal.page import BACK, Page
from feltwork.terminal.visit import Visit

_PAGE = Page(
    "Your name",
    [GAP, paragraph("The others at a table see this name. You can change it there by typing: name")],
    "What is your name?",
)


async def ask_name(visit: Visit, client: Client) -> bool:
    """Returns whether one was given."""
    while (name := await visit.ask(_PAGE)) != BACK.command:
        with visit.excusing():
            await rename(visit, client, name)
            return True
    return False


async def rename(visit: Visit, client: Client, name: str) -> None:
    visit.face.note(f"Your name is {(await client.rename(name)).name}.")
