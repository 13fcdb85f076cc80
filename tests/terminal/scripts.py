"""A visit in this process, with the plain face fed from a list of lines."""

import asyncio

from feltwork.terminal import Launch
from feltwork.terminal.pages.menu import attend
from feltwork.terminal.plain import PlainFace
from tests.support.guests import Guest
from tests.support.servers import serve_on_loopback


class ScriptedFace(PlainFace):
    """A step that is not a line is called in a thread, with all that has been said. It may give a line."""

    def __init__(self, steps):
        super().__init__()
        self.scripted, self.said, self._steps = True, "", iter(steps)

    async def read(self):
        for step in self._steps:
            line = await asyncio.to_thread(step, self) if callable(step) else step
            if isinstance(line, str):
                self._asked = ""
                return line
        return "exit"

    def _print(self, text):
        self.said += f"{text}\n"


def visit(*steps, **launch):
    """All that was said."""
    face = ScriptedFace(steps)
    asyncio.run(face.run(lambda: attend(face, Launch(start_server=serve_on_loopback, **launch))))
    return face.said


def hosted_by_ada(server, game, deck="", **settings):
    """Ada's socket, seated at a new table, and the table's link."""
    server.chance.stack(deck)
    ada = Guest(server, "Ada")
    table_id = ada.make_table(game, **settings)
    return ada.sit(table_id), f"{server.url}/t/{table_id}"


def is_asked(view):
    return view["you"] is not None and view["seats"][view["you"]]["to_act"]


def in_order(text, *phrases):
    at = 0
    for phrase in phrases:
        assert phrase in text[at:], f"{phrase!r} does not follow in:\n{text[at:]}"
        at = text.index(phrase, at) + len(phrase)
