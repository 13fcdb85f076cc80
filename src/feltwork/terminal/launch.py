"""Chooses a face and starts a visit. The card room is imported only once the menu is on the screen."""

import asyncio
import os
import sys
from typing import TYPE_CHECKING, NamedTuple

from feltwork.protocol import RuleValue
from feltwork.terminal.face import Face
from feltwork.terminal.front import menu_page, opening_page

if TYPE_CHECKING:
    from feltwork.client import StartServer


class Launch(NamedTuple):
    """What the command line asked for."""

    link: str | None = None
    rules: dict[str, RuleValue] | None = None
    name: str | None = None
    db: str | None = None
    start_server: "StartServer | None" = None


def run(launch: Launch, *, plain: bool = False) -> None:
    """Play until the player leaves. What keeps the game from starting is raised as a `FeltworkError`."""
    face: Face
    if plain or not _can_fill_the_screen():
        from feltwork.terminal.plain import PlainFace

        face = PlainFace()
    else:
        from feltwork.terminal.screen import ScreenFace

        face = ScreenFace()
    asyncio.run(face.run(lambda: _visit(face, launch)))
    print("Thanks for playing. Goodbye!", flush=True)


def _can_fill_the_screen() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    return all(stream and stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"


async def _visit(face: Face, launch: Launch) -> None:
    await face.preview(opening_page() if launch.link else menu_page())
    from feltwork.terminal.pages.menu import attend

    await attend(face, launch)
