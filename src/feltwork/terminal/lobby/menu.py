"""The menu: where a session starts, and where each choice leads."""

import contextlib
from functools import partial

from feltwork.protocol.links import parse_link
from feltwork.terminal.arguments import Launch
from feltwork.terminal.face import Face
from feltwork.terminal.first_pages import menu_page
from feltwork.terminal.lobby import tables
from feltwork.terminal.pages import drills, history, house_rules, instructions
from feltwork.terminal.session import Action, Session, ToMenu
from feltwork.terminal.table import play


async def run_menu(face: Face, launch: Launch) -> None:
    async with contextlib.AsyncExitStack() as exits:
        session = Session(face, launch, exits)
        await session.start()
        client = session.client
        if client.linked_table:
            with contextlib.suppress(ToMenu):
                await play(session, client, client.linked_table)
        page = menu_page(parse_link(launch.link).server if launch.link else "")
        while True:
            with contextlib.suppress(ToMenu):
                await session.offer(page, _actions(session))


def _actions(session: Session) -> dict[str, Action]:
    return {
        "blackjack": partial(tables.play_blackjack, session),
        "poker": partial(tables.poker, session),
        "instructions": partial(instructions.show, session),
        "help": partial(instructions.show, session),
        "rules": partial(house_rules.choose, session),
        "history": partial(history.browse, session, session.client),
        "wipe": partial(history.wipe, session, session.client),
        "coach": partial(drills.coach, session),
        "friends": partial(tables.friends, session),
    }
