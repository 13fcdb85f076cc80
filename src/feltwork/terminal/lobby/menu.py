"""The menu: where a session starts, and where each choice leads."""

import contextlib
from functools import partial

from feltwork.protocol.documents import address
from feltwork.protocol.links import parse_link
from feltwork.terminal.arguments import Launch
from feltwork.terminal.blocks import menu
from feltwork.terminal.documents.reader import open_address
from feltwork.terminal.face import Face
from feltwork.terminal.first_pages import featured, menu_page, with_first_hand
from feltwork.terminal.lobby import games, tables
from feltwork.terminal.page import Choice, Page
from feltwork.terminal.pages import history, instructions
from feltwork.terminal.pages.house_rules import own_table_rules
from feltwork.terminal.session import Action, Session, ToMenu, ToTable
from feltwork.terminal.table.controller import play


async def run_menu(face: Face, launch: Launch) -> None:
    async with contextlib.AsyncExitStack() as exits:
        session = Session(face, launch, exits)
        await session.start()
        page = menu_page(session.games, parse_link(launch.link).server if launch.link else "")
        offer_menu = partial(session.offer, page, _actions(session))
        step: Action = partial(_begin, session, page)
        while True:
            try:
                await step()
            except ToTable as table:
                step = partial(_play, session, table)
                continue
            except ToMenu:
                pass
            step = offer_menu


async def _begin(session: Session, page: Page) -> None:
    """Only here does Enter alone deal, since later it also closes the pages that lead back to the menu."""
    if linked := session.client.linked_table:
        await play(session, session.client, linked, "")  # if it cannot be joined, the program ends
    elif club := session.client.linked_club:
        with session.showing_errors():
            await open_address(session, session.client, address("club", id=club))
    elif not session.face.scripted:
        page = with_first_hand(page, session.games)
        while (line := await session.ask(page)) not in (actions := _actions(session)):
            session.reject(line, page)
        with session.showing_errors():
            await actions[line]()


async def _play(session: Session, table: ToTable) -> None:
    with session.showing_errors():
        await play(session, table.client, table.id, table.first)


async def _coach(session: Session) -> None:
    reports, rules = await session.client.reports(), await own_table_rules(session)
    choices = [Choice(one.name, one.title, detail=one.about) for one in reports]
    study = partial(open_address, session, session.client)
    actions = {one.name: partial(study, address(one.name, rules if one.by_rules else {})) for one in reports}
    await session.offer_until_back(menu("Coach", choices, "What will you study?"), actions)


def _actions(session: Session) -> dict[str, Action]:
    game = featured(session.games)
    return {
        **{one.name: partial(games.choose_company, session, one) for one in session.games},
        "deal": partial(games.deal_at_once, session),
        "computer": partial(games.play_the_computer, session, game),
        "tournament": partial(games.play_the_computer, session, game, tournament=True),
        "table": partial(tables.host_at_once, session, game),
        "games": partial(games.choose_game, session),
        "instructions": partial(instructions.show, session),
        "help": partial(instructions.show, session),
        "rules": partial(games.choose_rules, session),
        "history": partial(open_address, session, session.client, history.HISTORY),
        "wipe": partial(history.wipe, session, session.client),
        "coach": partial(_coach, session),
        "clubs": partial(open_address, session, session.client, "/clubs"),
        "friends": partial(tables.friends, session),
    }
