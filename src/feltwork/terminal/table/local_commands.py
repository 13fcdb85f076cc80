"""The commands at a table that the terminal answers itself, and the page that lists them."""

import contextlib
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from typing import Any

from feltwork.client import Client
from feltwork.display.table import can_hint
from feltwork.errors import InputError, quoted
from feltwork.protocol import TableView
from feltwork.terminal.blocks import GAP, listing
from feltwork.terminal.page import BACK, Choice, Page, numbered, verb_and_rest
from feltwork.terminal.pages import coaching, history
from feltwork.terminal.pages.name import ask_name, rename
from feltwork.terminal.session import Session, leave_if_asked
from feltwork.terminal.table import info_pages, moves, narration
from feltwork.terminal.table.playback import Playback
from feltwork.terminal.table.scene import fits_under_the_table


class LocalCommands:
    def __init__(
        self,
        session: Session,
        client: Client,
        playback: Playback,
        send: Callable[[str], Awaitable[None]],
        start: Callable[[Coroutine[Any, Any, None]], None],
    ) -> None:
        self._session, self._face, self._client, self._playback = session, session.face, client, playback
        self._scene, self._send, self._start = playback.scene, send, start
        self._preferences = session.preferences

    @property
    def _table(self) -> TableView:
        assert self._scene.view.table, "a live table's view has its surroundings"
        return self._scene.view.table

    @contextlib.contextmanager
    def covering_the_table(self) -> Iterator[None]:
        """While another page is up, the table's updates do not draw over it."""
        before, self._playback.hidden = self._playback.hidden, True
        try:
            yield
        finally:
            self._playback.hidden = before

    async def handle(self, command: str) -> bool:
        """False if the command is for the table itself."""
        verb, rest = verb_and_rest(command)
        settings = {"hint": self._hint, "?": self._hint, "remarks": self._remarks, "sound": self._sound}
        if verb in settings:
            await settings[verb](rest.lower())
        elif verb == "name" and rest:
            await rename(self._session, self._client, rest)
        elif verb == "status" and not self._face.fills_screen:
            for line in narration.status(self._scene.view):
                self._face.note(line)
        elif not rest and (turn_to := self._pages().get(verb)):
            with self.covering_the_table():
                await turn_to()
        else:
            return False
        return True

    async def ask_for_remarks(self) -> None:
        """Each connection must ask anew. It does so even where the coach is forbidden, which may change."""
        if self._preferences.chosen.remarks:
            with self._session.showing_errors():
                await self._send("remarks on")

    def _pages(self) -> dict[str, Callable[[], Awaitable[object]]]:
        session, client, view, table = self._session, self._client, self._scene.view, self._table
        return {
            "more": self._more,
            "help": lambda: info_pages.help(session, client, view, self._more_choices()),
            "instructions": lambda: info_pages.how_to_play(session, client, view),
            "status": lambda: session.display(info_pages.lines("Status", narration.status(view))),
            "log": lambda: session.display(
                info_pages.lines("This round", [event.text for event in view.events])
            ),
            "chat": lambda: session.display(
                info_pages.lines("Chat", list(map(narration.chat_line, table.chat)))
            ),
            "rules": lambda: session.display(info_pages.lines("House rules", table.house_rules)),
            "ledger": lambda: session.display(info_pages.ledger(table.ledger)),
            "invite": lambda: info_pages.invite(session, client, table),
            "device": lambda: info_pages.device(session, client, table),
            "name": lambda: ask_name(session, client),
            "history": lambda: history.browse(session, client),
            "review": lambda: coaching.review(session, client),
            "chart": self._chart,
        }

    def _more_choices(self) -> list[Choice]:
        chosen, view, table = self._preferences.chosen, self._scene.view, self._table
        listed = [Choice("help", "Help"), Choice("rules", "House rules"), Choice("log", "This round's log")]
        if table.coach and view.game == "blackjack":
            listed += [
                Choice("chart", "Strategy chart"),
                Choice("hint full", "Hints: from a full shoe")
                if chosen.hints_count_cards
                else Choice("hint seen", "Hints: count the cards seen"),
                _switch("remarks", "Coach's remarks", chosen.remarks),
                Choice("review", "Review my play"),
            ]
        listed += [Choice("history", "History"), Choice("device", "Move to another device")]
        if not table.private:
            listed += [] if table.closed else [Choice("invite", "Invite friends")]
            listed += [Choice("ledger", "Ledger"), Choice("chat", "Read the chat")]
            listed += [Choice("name", "Change my name"), _switch("sound", "Turn alert", chosen.sound)]
        return listed + [moves.choice_for(option) for option in (*view.controls, *table.host_controls)]

    async def _more(self) -> None:
        entries = numbered([choice._replace(detail="") for choice in self._more_choices()])
        groups = {"Waiting for a seat": self._table.waiting, "Watching": self._table.watchers}
        unseated = " ".join(f"{group}: {', '.join(names)}." for group, names in groups.items() if names)
        page = Page("At this table", [GAP, listing(entries, columns=2)], unseated, entries=entries)
        while True:
            self._session.show(page)
            if self._session.command(page, line := await self._session.read()) is not None:
                break
        entry = page.keyed(line.strip())
        if entry and entry.needs:
            amount = await self._session.ask(
                Page(page.title, page.body, f"{entry.text}? Type {entry.needs}.")
            )
            line = amount if amount == BACK.command else f"{entry.command} {amount}"
        # `back` closes this page, unless it was picked by its number: then it is the table's "I'm back".
        if line.strip().lower() not in (BACK.command, ""):
            self._session.pass_on(leave_if_asked(page.meaning(line)))

    async def _chart(self) -> None:
        if self._scene.view.game != "blackjack":
            raise InputError("The chart is for blackjack. Here, ask for a hint on your turn.")
        if not self._table.coach:
            raise InputError("The host does not allow the coach at this table.")
        await coaching.chart(self._session, self._client, self._scene.view.rules)

    async def _hint(self, basis: str) -> None:
        if basis not in ("", "seen", "full"):
            raise InputError(f"There is no hint {quoted(basis)}. Type hint, hint seen or hint full.")
        if basis:
            self._preferences.choose(hints_count_cards=basis == "seen")
        if basis and not can_hint(self._scene.view):
            counted = "count the cards seen since the shuffle" if basis == "seen" else "assume a full shoe"
            self._face.note(f"Hints {counted}.")
        elif self._face.fills_screen and self._scene.view.game == "blackjack":
            self._start(self._fetch_hint())  # the first may take seconds, and play need not wait for it
        else:
            await self._fetch_hint()

    async def _fetch_hint(self) -> None:
        scene = self._scene
        scene.hint, scene.thinking = None, True
        self._playback.show_if_drawn()
        with self._session.showing_errors():
            try:
                seen = self._preferences.chosen.hints_count_cards and scene.view.game == "blackjack"
                await self._send("hint seen" if seen else "hint")
            finally:
                scene.thinking = False
                self._playback.show_if_drawn()
            await self._playback.catch_up()
            if (hint := self._playback.scene.hint) and not (
                self._face.fills_screen and fits_under_the_table(hint)
            ):
                with self.covering_the_table():
                    await info_pages.hint(self._session, scene.view, hint)

    async def _remarks(self, switch: str) -> None:
        on = _is_on("remarks", switch, self._preferences.chosen.remarks)
        await self._send("remarks on" if on else "remarks off")
        self._preferences.choose(remarks=on)
        self._face.note("The coach will say when a move costs you." if on else "The coach keeps quiet.")

    async def _sound(self, switch: str) -> None:
        on = _is_on("sound", switch, self._preferences.chosen.sound)
        self._preferences.choose(sound=on)
        self._face.note(f"The turn alert is {'on' if on else 'off'}.")


def _switch(command: str, text: str, on: bool) -> Choice:
    wanted = "off" if on else "on"
    return Choice(f"{command} {wanted}", f"{text}: turn {wanted}")


def _is_on(command: str, switch: str, present: bool) -> bool:
    if switch not in ("on", "off", ""):
        raise InputError(f"{quoted(switch)} is neither on nor off. Type {command} on, or {command} off.")
    return switch == "on" if switch else not present
