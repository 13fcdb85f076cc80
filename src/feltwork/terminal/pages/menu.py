"""A visit from its first page to its last."""

import contextlib
from functools import partial

from feltwork.client import connect
from feltwork.protocol.links import parse_link
from feltwork.terminal.face import Face
from feltwork.terminal.front import menu_page
from feltwork.terminal.launch import Launch
from feltwork.terminal.pages import guide, history, house_rules, lobby, practice
from feltwork.terminal.table import play
from feltwork.terminal.visit import Action, ToMenu, Visit


async def attend(face: Face, launch: Launch) -> None:
    async with contextlib.AsyncExitStack() as exits:
        client = await exits.enter_async_context(
            connect(launch.link, db=launch.db, name=launch.name, start_server=launch.start_server)
        )
        visit = Visit(face, client, launch, exits)
        if client.linked_table:
            with contextlib.suppress(ToMenu):
                await play(visit, client, client.linked_table)
        page = menu_page(parse_link(launch.link).server if launch.link else "")
        while True:
            with contextlib.suppress(ToMenu):
                await visit.offer(page, _actions(visit))


def _actions(visit: Visit) -> dict[str, Action]:
    return {
        "blackjack": partial(lobby.play_blackjack, visit),
        "poker": partial(lobby.poker, visit),
        "instructions": partial(guide.instructions, visit),
        "help": partial(guide.instructions, visit),
        "rules": partial(house_rules.choose, visit),
        "history": partial(history.browse, visit, visit.client),
        "wipe": partial(history.wipe, visit, visit.client),
        "coach": partial(practice.coach, visit),
        "friends": partial(lobby.friends, visit),
    }
