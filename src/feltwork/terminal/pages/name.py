"""The name that other players see."""

from feltwork.client import Client
from feltwork.terminal.blocks import GAP, paragraph
from feltwork.terminal.page import BACK, Page
from feltwork.terminal.session import Session

_PAGE = Page(
    "Your name",
    [GAP, paragraph("The others at a table see this name. You can change it there by typing: name")],
    "What is your name?",
)


async def ask_name(session: Session, client: Client) -> bool:
    """Returns whether one was given."""
    while (name := await session.ask(_PAGE)) != BACK.command:
        with session.showing_errors():
            await rename(session, client, name)
            return True
    return False


async def rename(session: Session, client: Client, name: str) -> None:
    me = await client.rename(name)
    session.face.note(f"Your name is {me.name}. {me.notice}".strip(), "error" if me.notice else "note")
