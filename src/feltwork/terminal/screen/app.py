"""The Textual application: it draws the present page, and turns keys and clicks into lines."""

import asyncio
import os
import time
from collections.abc import Callable

from rich.console import Group
from rich.text import Text
from textual import events
from textual.app import App, ComposeResult

from feltwork.terminal.blocks import GAP, paragraph
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.layout import wrapped
from feltwork.terminal.face import Face, Line
from feltwork.terminal.page import Area, Page, is_chat
from feltwork.terminal.screen import frame
from feltwork.terminal.screen.line import CommandLine
from feltwork.terminal.screen.widgets import Lines

_MOST_NOTES, _MOST_NOTE_LINES = 2, 5
_WIDEST_BODY = 110
_ARROWS = {"left": "previous", "right": "next"}
_SLIDES = {"left": (-1, True), "right": (1, True), "down": (-1, False), "up": (1, False)}


class TerminalApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    CSS = f"""
    Screen {{ background: {palette.PAPER}; color: {palette.INK}; overflow: hidden; }}
    Lines {{ height: 1fr; scrollbar-size: 0 0; overflow-x: hidden; background: {palette.PAPER}; }}
    """

    def __init__(self, face: Face, submit: Callable[[Line], None]) -> None:
        # With the terminal's own colours, Textual answers NO_COLOR with none instead of with greys.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.line = CommandLine(Page(""), submit)
        self.notes: list[tuple[str, str]] = []
        self.started = asyncio.Event()
        self._face, self._submit = face, submit
        self._top, self._body, self._bottom = Lines(), Lines(), Lines()
        self._is_stale = False

    def compose(self) -> ComposeResult:
        yield from (self._top, self._body, self._bottom)

    def on_mount(self) -> None:
        self.started.set()

    def on_resize(self) -> None:
        self.redraw()

    def turn_to(self, page: Page) -> None:
        if page.title != self.line.page.title:
            self._body.scroll_home(animate=False, immediate=True)
        self.line.page = page
        self.redraw()

    def add_note(self, text: str, tone: str) -> None:
        self.notes = [*self.notes, (text, tone)][-_MOST_NOTES:]
        if self._has_long_notes:
            self._body.scroll_home(animate=False, immediate=True)
        self.redraw()

    @property
    def _has_long_notes(self) -> bool:
        return sum(len(wrapped(Text(text), self.size.width)) for text, _ in self.notes) > _MOST_NOTE_LINES

    def redraw(self) -> None:
        """Once for all the keys and changes that have come in together."""
        if self.started.is_set() and not self._is_stale:
            self._is_stale = self.call_later(self._draw)

    def _draw(self) -> None:
        self._is_stale = False
        page, (width, height) = self.line.page, self.size
        notes, body = self.notes, page.body
        if self._has_long_notes:  # they scroll with the page, or they would push the choices off the screen
            notes, body = [], [*(paragraph(text, tone) for text, tone in notes), GAP, *body]
        above = frame.question(page, notes, width, self.line.text)
        taken = len(above) + 2  # with the title bar and the command line
        area = Area(width, height - taken, self.line.text * bool(page.picks))
        more = self._body.show(body, area, _WIDEST_BODY) > area.height
        self._top.show_whole(frame.title_bar(page, width), area)
        self._bottom.show_whole(Group(*above, frame.command_line(self.line, width, more=more)), area)

    async def on_event(self, event: events.Event) -> None:
        # Keys are taken here, not routed through widgets, so that fast typing keeps its order.
        if isinstance(event, events.Key):
            self._press(event)
        elif isinstance(event, events.Paste):
            self.line.paste(event.text)
        else:
            await super().on_event(event)
            return
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        meta, page, now = event.style.meta, self.line.page, time.monotonic()
        if "press" in meta:
            self.line.type(meta["press"], now)
        if "fill" in meta:
            self.line.fill(meta["fill"])
        for choice in filter(None, (*page.offered, page.enter)):
            if choice.command == meta.get("choose"):
                self.line.click(choice, now)
                break
        self.redraw()

    def _press(self, event: events.Key) -> None:
        if event.is_printable and event.character:
            self.line.type(event.character, time.monotonic())
        elif event.key in _SLIDES and (slider := self.line.page.slider) and not is_chat(self.line.text):
            direction, by_size = _SLIDES[event.key]
            self.line.fill(slider.moved(self.line.text, direction, by_size=by_size))
        elif action := self._actions().get(event.key):
            action()
        elif any(choice.command == _ARROWS.get(event.key) for choice in self.line.page.choices):
            self._submit(Line(_ARROWS[event.key], time.monotonic()))

    def _actions(self) -> dict[str, Callable[[], object]]:
        line, body = self.line, self._body
        return {
            "enter": lambda: line.enter(time.monotonic()),
            "ctrl+j": lambda: line.enter(time.monotonic()),
            "backspace": line.erase,
            "ctrl+w": lambda: line.erase(word=True),
            "ctrl+u": line.clear,
            "tab": line.complete,
            "escape": lambda: line.escape(time.monotonic()),
            "ctrl+c": self._interrupt,
            "ctrl+d": self._face.stop,
            "ctrl+z": self.action_suspend_process,
            "up": lambda: body.scroll_up(animate=False),
            "down": lambda: body.scroll_down(animate=False),
            "pageup": lambda: body.scroll_page_up(animate=False),
            "pagedown": lambda: body.scroll_page_down(animate=False),
            "home": lambda: body.scroll_home(animate=False),
            "end": lambda: body.scroll_end(animate=False),
        }

    def _interrupt(self) -> None:
        self.line.clear()
        self.notes.clear()
        self._face.interrupt()
