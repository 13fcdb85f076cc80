"""One run of the terminal: its face, its card room, and the ways in which pages ask the player."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from typing import Literal, TypeAlias, TypeVar

from feltwork.client import Client, connect, without_code
from feltwork.client.preferences import Preferences
from feltwork.errors import FeltworkError, InputError, quoted
from feltwork.protocol import GameInfo
from feltwork.terminal.arguments import Launch
from feltwork.terminal.blocks import GAP, paragraph
from feltwork.terminal.face import EXIT_WORDS, Face, Quit
from feltwork.terminal.guard import Guard
from feltwork.terminal.page import BACK, YES_OR_NO, Page

Action: TypeAlias = Callable[[], Awaitable[object]]
First: TypeAlias = Literal["", "invite", "deal"]  # what is done on arriving at a table
_Answer = TypeVar("_Answer")

TOO_SOON = "That came as the screen changed, so nothing was done. Look, and choose again."


class ToMenu(Exception):  # noqa: N818
    """The player wants the menu, from whatever page."""


class ToTable(Exception):  # noqa: N818
    """The player wants a table, from whatever page."""

    def __init__(self, client: Client, table_id: str, first: First = "") -> None:
        self.client, self.id, self.first = client, table_id, first


class Session:
    client: Client  # the menu's card room, once `start` has reached it
    games: list[GameInfo]  # those that it deals

    def __init__(self, face: Face, launch: Launch, exits: contextlib.AsyncExitStack) -> None:
        self.face = face
        self.joined: list[Client] = []  # other card rooms, reached by a link from the menu
        self.wanted_rules = launch.rules  # from the command line, until a table has taken them
        self.own_table: str | None = None  # the one for the wallet's game that the menu leads to, once known
        self.unfinished: dict[str, str] = {}  # where questions were left off, by the address that began them
        self.preferences = Preferences()
        self._launch, self._exits = launch, exits
        self._guard = Guard()
        self._passed_on: str | None = None
        self._was_picked = False  # the last line, from a menu over the page that takes it

    async def start(self) -> None:
        launch = self._launch
        self.face.use(self.preferences.chosen)
        self.client = await self._follow(launch.link, launch.name)
        self.games = await self.client.games()

    @property
    def wallet_game(self) -> GameInfo:
        return next(game for game in self.games if game.wallet)

    async def connect_to(self, link: str) -> Client:
        self.joined.append(client := await self._follow(link))
        return client

    async def _follow(self, link: str | None, name: str | None = None) -> Client:
        try:
            return await self._open(link, name)
        except InputError as error:
            if link is None or error.code != "would_replace_player":
                raise
            page = Page("Move to this device", [GAP, paragraph(error.message)])
        with contextlib.suppress(ToMenu):
            if await self.confirm(page, "Use the link, and replace that player?"):
                return await self._open(link, name, replace_player=True)
        self.face.note("The link was not used. You play as before.")
        return await self._open(without_code(link), name)

    async def _open(self, link: str | None, name: str | None, *, replace_player: bool = False) -> Client:
        db, start_server = self._launch.db, self._launch.start_server
        return await self._exits.enter_async_context(
            connect(link, db=db, name=name, start_server=start_server, replace_player=replace_player)
        )

    def show(self, page: Page) -> None:
        self._guard.note_page(page, time.monotonic())
        self.face.show(page)

    async def read(self) -> str:
        """The next line as it was typed. Only `command` may turn it into something to do."""
        text, self._passed_on = self._passed_on, None
        if text is not None:
            return text
        line = await self.face.read()
        self._guard.note_line(line)
        self._was_picked = False
        return line.text

    def command(self, page: Page, typed: str) -> str | None:
        """What the line just read means on the page, or None if the player cannot have seen that page."""
        command = leave_if_asked(page.meaning(typed))
        self._guard.note_page(page, time.monotonic())
        if self.face.scripted or self._was_picked or self._guard.admits(page, command):
            return command
        if typed.strip():  # Enter alone also skips the pauses, so it is dropped silently
            self.face.note(TOO_SOON)
        return None

    async def ask(self, page: Page) -> str:
        while True:
            self.show(page)
            if (command := self.command(page, await self.read())) is not None:
                return command

    async def ask_for(self, page: Page, what: str, needs: str) -> str | None:
        """A value, asked for under the page's body. None if the player goes back."""
        answer = await self.ask(Page(page.title, page.body, f"{what}? Type {needs}."))
        return None if answer == BACK.command else answer

    async def confirm(self, page: Page, question: str) -> bool:
        asking = Page(page.title, page.body, question, YES_OR_NO, status=page.status, tone="turn")
        return await self.ask(asking._replace(decision=object())) == "yes"

    def pass_on(self, line: str, *, picked: bool = False) -> None:
        """Let the next page have the line. One `picked` from a menu holds though that page has changed."""
        self._passed_on, self._was_picked = line, picked

    async def display(self, page: Page) -> str:
        """Show a page that is only to be read. A command that is not in its bar goes to the page under it."""
        if not self.face.fills_screen:
            self.show(page._replace(choices=()))
            return BACK.command
        line = await self.ask(page)
        if line and all(line != choice.command for choice in page.choices):
            self.pass_on(line)
        return line

    async def offer(self, page: Page, actions: Mapping[str, Action]) -> bool:
        """Carry out one choice, for which a word of its own is enough. False: the player went back."""
        line = await self.ask(page)
        named = [one.command for one in page.entries if line.lower() in one.text.lower().split()]
        line = named[0] if line not in actions and len(named) == 1 and len(line) > len("back") else line
        with self.showing_errors():
            if line in actions:
                await actions[line]()
            elif line != BACK.command:
                self.reject(line, page)
        return line != BACK.command

    async def offer_until_back(self, page: Page, actions: Mapping[str, Action]) -> None:
        while await self.offer(page, actions):
            continue

    def reject(self, line: str, page: Page) -> None:
        """Say that the line is none of the page's choices."""
        keys = [choice.key for choice in page.entries if choice.key.isdigit()]
        cure = f"Choose a number from 1 to {keys[-1]}" if keys else "Choose one of those on offer"
        cause = f"{quoted(line)} is not one of the choices. " if line and line.lower() != "help" else ""
        self.face.note(f"{cause}{cure}, or type exit to leave.")

    @contextlib.contextmanager
    def showing_errors(self, *, in_form: bool = False) -> Iterator[None]:
        """Show what went wrong, and go on."""
        try:
            yield
        except FeltworkError as error:
            self.face.note(error.labelled if in_form else error.message, "error")


async def race(work: Awaitable[_Answer], *rivals: Awaitable[None]) -> _Answer | None:
    """Its result, or None if a rival ends first. The first to fail raises, and the rest are stopped."""
    tasks = [asyncio.ensure_future(one) for one in (work, *rivals)]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    return min(done, key=tasks.index).result()


def leave_if_asked(command: str) -> str:
    """`exit` and `menu` work on every page, by raising. Any other command is returned."""
    if command.lower() in EXIT_WORDS:
        raise Quit
    if command.lower() == "menu":
        raise ToMenu
    return command
