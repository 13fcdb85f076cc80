"""One sitting at the terminal: the face, the card room, and what the player has chosen so far."""

import contextlib
from collections.abc import Awaitable, Callable, Iterator, Mapping
from typing import TypeAlias

from feltwork.client import Client, connect
from feltwork.client.preferences import Preferences
from feltwork.errors import FeltworkError, quoted
from feltwork.terminal.face import EXIT_WORDS, Face, Quit
from feltwork.terminal.launch import Launch
from feltwork.terminal.page import BACK, YES_OR_NO, Page

Action: TypeAlias = Callable[[], Awaitable[object]]


class ToMenu(Exception):  # noqa: N818
    """The player wants the first page, from however deep."""


class Visit:
    def __init__(self, face: Face, client: Client, launch: Launch, exits: contextlib.AsyncExitStack) -> None:
        self.face, self.client = face, client
        self.joined: list[Client] = []  # other card rooms, reached by a link from the menu
        self.wanted_rules = launch.rules  # of blackjack, until a table has taken them
        self.blackjack_table: str | None = None  # None: the player's own
        self.preferences = Preferences()
        self._launch, self._exits = launch, exits
        self._passed_on: str | None = None

    async def reach(self, link: str) -> Client:
        client = await self._exits.enter_async_context(connect(link, db=self._launch.db))
        self.joined.append(client)
        return client

    async def read(self) -> str:
        line, self._passed_on = self._passed_on, None
        return await self.face.read() if line is None else line

    async def ask(self, page: Page) -> str:
        self.face.show(page)
        return obeyed(page.meaning(await self.read()))

    async def confirm(self, page: Page, question: str) -> bool:
        asking = Page(page.title, page.body, question, YES_OR_NO, status=page.status, tone="turn")
        return await self.ask(asking) == "yes"

    def pass_on(self, line: str) -> None:
        """Let the next page have it, as if it were typed there."""
        self._passed_on = line

    async def display(self, page: Page) -> str:
        """A page to be read. A command that is not in its bar goes to the page underneath."""
        if not self.face.fills_screen:
            self.face.show(page._replace(choices=()))
            return BACK.command
        line = await self.ask(page)
        if line and all(line != choice.command for choice in page.choices):
            self.pass_on(line)
        return line

    async def offer(self, page: Page, actions: Mapping[str, Action]) -> bool:
        """Carry out one choice. False means that the player went back."""
        line = await self.ask(page)
        with self.excusing():
            if line in actions:
                await actions[line]()
            elif line != BACK.command:
                self.shrug(line, page)
        return line != BACK.command

    def shrug(self, line: str, page: Page) -> None:
        keys = [choice.key for choice in page.entries if choice.key.isdigit()]
        cure = f"Choose a number from 1 to {keys[-1]}" if keys else "Choose one of those on offer"
        cause = f"{quoted(line)} is not one of the choices. " if line and line.lower() != "help" else ""
        self.face.note(f"{cause}{cure}, or type exit to leave.")

    @contextlib.contextmanager
    def excusing(self) -> Iterator[None]:
        """Show what went wrong, and go on."""
        try:
            yield
        except FeltworkError as error:
            self.face.note(error.message, "error")


def obeyed(command: str) -> str:
    """The command, unless it is one of those that work on every page."""
    if command.lower() in EXIT_WORDS:
        raise Quit
    if command.lower() == "menu":
        raise ToMenu
    return command


def verb_and_rest(command: str) -> tuple[str, str]:
    verb, _, rest = command.strip().partition(" ")
    return verb.lower(), rest.strip()
