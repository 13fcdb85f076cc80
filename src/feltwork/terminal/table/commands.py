"""The commands at a table that the terminal answers itself."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from feltwork.client import Client
from feltwork.display.offers import controls_of, folded
from feltwork.display.table import STILL_THINKING, THINKING, THINKING_SECONDS, is_news
from feltwork.errors import InputError, quoted
from feltwork.protocol import TableView, View
from feltwork.protocol.documents import address
from feltwork.terminal.documents.reader import open_address
from feltwork.terminal.page import verb_and_rest
from feltwork.terminal.pages import history
from feltwork.terminal.pages.name import ask_name, rename
from feltwork.terminal.session import Action, Session
from feltwork.terminal.table import info_pages, ledger, more, narration, sharing
from feltwork.terminal.table.live import LiveTable


class LocalCommands:
    def __init__(
        self, session: Session, client: Client, live: LiveTable, send: Callable[[str], Awaitable[None]]
    ) -> None:
        self._session, self._face, self._client, self._live = session, session.face, client, live
        self._send, self._preferences = send, session.preferences

    @property
    def _view(self) -> View:
        return self._live.presenter.view

    @property
    def _table(self) -> TableView:
        assert self._view.table, "a live table's view has its surroundings"
        return self._view.table

    async def handle(self, command: str) -> bool:
        """False if the command is for the table itself."""
        verb, rest = verb_and_rest(command)
        if verb in ("hint", "?"):
            await self._hint(rest.lower())
        elif verb == "study":
            await self._study()
        elif (switch := "colours" if verb == "colors" else verb) in more.SWITCHES:
            await self._switch(switch, rest.lower())
        elif verb == "name" and rest:
            await rename(self._session, self._client, rest)
        elif verb == "status" and not self._face.fills_screen:
            for line in self.status():
                self._face.note(line)
        elif turn_to := self._pages().get(" ".join(command.lower().split())):
            with self._live.covered():
                await turn_to()
        else:
            return False
        return True

    def status(self) -> list[str]:
        big_blinds = self._preferences.chosen.big_blinds
        return narration.status(self._view, self._live.presenter.age, big_blinds=big_blinds)

    async def ask_for_remarks(self) -> None:
        """Each connection must ask anew. It does so even where the coach is forbidden, which may change."""
        if self._preferences.chosen.remarks:
            with self._session.showing_errors():
                await self._send("remarks on")

    def _pages(self) -> dict[str, Action]:
        session, client, view, table = self._session, self._client, self._live.presenter.view_now, self._table
        read, report = partial(info_pages.lines, session), partial(open_address, session, client)
        groups = [one for one in folded(controls_of(view)) if one.group]
        return {
            **{one.verb: partial(more.choose_in_group, session, view, one.group) for one in groups},
            "games": partial(report, address("games", table=table.id)),
            "more": partial(more.choose, session, view, table),
            "help": lambda: info_pages.help(session, client, view, more.choices(session, view, table)),
            "instructions": partial(info_pages.how_to_play, session, client, view),
            "status": lambda: read("Status", self.status()),
            "log": lambda: read("This round", [event.text for event in view.events if is_news(event)]),
            "chat": lambda: read("Chat", [narration.chat_line(line) for line in table.chat]),
            "rules": partial(read, "House rules", table.house_rules),
            "change": partial(report, address("rules", table=table.id)),
            "correct": partial(more.correct_a_stack, session, table),
            "standings": partial(ledger.standings, session, client, view, table),
            "levels": partial(ledger.levels, session, client, table),
            "ledger": partial(ledger.show, session, client, view, table),
            **ledger.actions(session, client, table),
            **sharing.actions(session, client, table),
            "name": partial(ask_name, session, client),
            "history": partial(report, history.HISTORY),
            "review": partial(report, "/poker-review" if view.layout == "ring" else "/review"),
            "chart": self._chart,
            "practice": self._practice,
        }

    async def _practice(self) -> None:
        if not self._table.can_practise:
            raise InputError("Practice is for your own blackjack table, with betting. Go there first.")
        await open_address(self._session, self._client, "/practice?at_once")

    async def _chart(self) -> None:
        if self._view.layout != "dealer":
            raise InputError("This game has no chart. Here, ask for a hint on your turn.")
        if not self._table.coach:
            raise InputError("The host does not allow the coach at this table.")
        await open_address(self._session, self._client, address("chart", self._view.rules))

    async def _hint(self, basis: str) -> None:
        if basis not in ("", "seen", "full"):
            raise InputError(f"There is no hint {quoted(basis)}. Type hint, hint seen or hint full.")
        if basis:
            self._preferences.choose(hints_count_cards=basis == "seen")
        if basis and not self._view.can_hint:
            counted = "count the cards seen since the shuffle" if basis == "seen" else "assume a full shoe"
            self._face.note(f"Hints {counted}.")
        else:
            await self._fetch_hint()

    async def _fetch_hint(self) -> None:
        live = self._live
        live.presenter.hint = None
        self._think(THINKING)
        slow = asyncio.get_running_loop().call_later(THINKING_SECONDS, self._think, STILL_THINKING)
        with self._session.showing_errors():
            try:
                seen = self._preferences.chosen.hints_count_cards and self._view.layout == "dealer"
                await self._send("hint seen" if seen else "hint")
            finally:
                slow.cancel()
                self._think("")
            await live.catch_up()
            hint = live.presenter.hint
            if hint and await live.during_turn(info_pages.hint(self._session, self._view, hint)):
                await self._study()

    def _think(self, words: str) -> None:
        self._live.scene.thinking = words
        self._live.show_if_drawn()

    async def _study(self) -> None:
        if not ((hint := self._live.presenter.hint) and hint.link):
            raise InputError("There is no decision to study. Ask for a hint first, and see if it offers one.")
        with self._live.covered():
            await open_address(self._session, self._client, hint.link.to)

    async def _switch(self, command: str, word: str) -> None:
        if word not in ("on", "off", ""):
            raise InputError(f"{quoted(word)} is neither on nor off. Type {command} on, or {command} off.")
        switch = more.SWITCHES[command]
        on = word == "on" if word else not getattr(self._preferences.chosen, switch.preference)
        if command == "remarks":
            await self._send("remarks on" if on else "remarks off")
        self._preferences.choose(**{switch.preference: on})
        self._face.use(self._preferences.chosen)
        self._face.note(switch.when_on if on else switch.when_off)
