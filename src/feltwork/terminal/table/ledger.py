"""The ledger and the standings, with what can be done at the table from them."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import cast

from feltwork.client import Client
from feltwork.display.night import tournament_lines
from feltwork.protocol import TableView, View
from feltwork.protocol.documents import Block, Document, Links, ReportRequest, Section, address
from feltwork.saving import saving
from feltwork.terminal.blocks import GAP
from feltwork.terminal.documents.layout import Layout
from feltwork.terminal.documents.reader import open_address
from feltwork.terminal.page import Choice, Page, numbered
from feltwork.terminal.session import Action, Session, ToTable
from feltwork.terminal.table.choices import AGAIN, again, choice_for

_COPY, _SAVE = Choice("ledger text", "Copy as text", "c"), Choice("ledger csv", "Save as CSV", "s")
_CLUB = Choice("club", "The club's page", "p")


def actions(session: Session, client: Client, table: TableView) -> dict[str, Action]:
    """By command. The plain face reads them on the page under the ledger."""
    club = address("club", id=table.club.id) if table.club else "/clubs"
    return {
        _COPY.command: partial(_copy, session, client, table.id),
        _SAVE.command: partial(_save, session, client, table.id),
        AGAIN.command: partial(_play_again, client, table),
        _CLUB.command: partial(open_address, session, client, club),
    }


async def show(session: Session, client: Client, view: View, table: TableView) -> None:
    choices = [_COPY, _SAVE, *again(view), *[_CLUB] * bool(table.club)]
    blocks = [one for one in await _blocks(client, "ledger", table) if not isinstance(one, Links)]
    page, offered = _page("Ledger", blocks, choices), actions(session, client, table)
    while (line := await session.display(page)) in (choice.command for choice in choices):
        with session.showing_errors():
            await offered[line]()


async def standings(session: Session, client: Client, view: View, table: TableView) -> None:
    splits = numbered([choice_for(one) for one in view.controls if one.verb.startswith("split ")])
    page = _page("Standings", await _blocks(client, "standings", table), splits)
    line = await session.display(page._replace(status=" ".join(tournament_lines(view)[:1])))
    if line == "levels":
        await levels(session, client, table)
    elif any(line == one.command for one in splits):
        session.pass_on(line)


async def levels(session: Session, client: Client, table: TableView) -> None:
    section = next(one for one in await _blocks(client, "standings", table) if isinstance(one, Section))
    await session.display(Layout(section, {}).page)


async def _blocks(client: Client, report: str, table: TableView) -> Sequence[Block]:
    steps = [step async for step in client.report(ReportRequest(address(report, table=table.id)))]
    return cast(Document, steps[-1]).blocks


def _page(title: str, blocks: Sequence[Block], choices: Sequence[Choice]) -> Page:
    page = Layout(Document(title, blocks), {}).page
    told = GAP._replace(spoken=[f"{choice.command}: {choice.text}." for choice in choices])
    return page._replace(body=[GAP, *page.body, told], choices=(*choices, *page.choices))


async def _copy(session: Session, client: Client, table_id: str) -> None:
    session.face.copy(await client.nights.ledger(table_id, "text"))


async def _save(session: Session, client: Client, table_id: str) -> None:
    text = await client.nights.ledger(table_id, "csv")
    names = (Path(f"feltwork-ledger{f'-{number}' * (number > 1)}.csv").absolute() for number in count(1))
    path = next(name for name in names if not name.exists())
    with saving(path) as file:
        file.write(text.encode())
    session.face.note(f"The ledger is in {path}")


async def _play_again(client: Client, table: TableView) -> None:
    following = await client.nights.play_again(table.id)
    raise ToTable(client, following.id, "" if table.next_table else "invite")
