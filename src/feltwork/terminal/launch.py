"""Chooses a face and starts a session. The card room is imported only once the menu is on the screen."""

import asyncio
import os
import sys

from feltwork.games import GAMES
from feltwork.terminal.arguments import Launch
from feltwork.terminal.face import Face
from feltwork.terminal.first_pages import menu_page, opening_page, with_first_hand


def run(launch: Launch, *, plain: bool = False) -> None:
    """Play until the player leaves. What keeps the game from starting is raised as a `FeltworkError`."""
    face: Face
    if plain or not _can_fill_the_screen():
        from feltwork.terminal.plain import PlainFace

        face = PlainFace()
    else:
        from feltwork.terminal.screen.face import ScreenFace

        face = ScreenFace()
    asyncio.run(face.run(lambda: _start(face, launch)))
    print("Thanks for playing. Goodbye!", flush=True)


def _can_fill_the_screen() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    return all(stream and stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"


async def _start(face: Face, launch: Launch) -> None:
    games = [game.info for game in GAMES.values()]
    menu = menu_page(games) if face.scripted else with_first_hand(menu_page(games), games)
    await face.preview(opening_page() if launch.link else menu)
    from feltwork.terminal.lobby.menu import run_menu

    await run_menu(face, launch)
