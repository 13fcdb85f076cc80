"""The ways to a table with friends: hosting one, a link, or back to one from before."""

from functools import partial

from feltwork.chips import format_amount
from feltwork.client import Client
from feltwork.display.night import some_names, table_title
from feltwork.display.past_rounds import time_text
from feltwork.errors import FeltworkError, InputError
from feltwork.protocol import GameInfo, TableRequest, TableSummary
from feltwork.protocol.documents import address
from feltwork.terminal.blocks import GAP, listing, menu, paragraph
from feltwork.terminal.documents.reader import open_address
from feltwork.terminal.page import BACK, Choice, Page, numbered
from feltwork.terminal.pages.name import ask_name
from feltwork.terminal.session import Action, Session, ToTable
from feltwork.terminal.table import ledger

WITH_FRIENDS = (
    Choice("host", "Host a table", detail="send friends its link, and keep Feltwork open for them"),
    Choice("join", "Join a table", detail="by the link that you were sent"),
    Choice("tables", "My tables", detail="go back to one, or to its ledger"),
)
_CLUBS = Choice("clubs", "Clubs", detail="standings and seasons, for a regular game")
_REMINDER = "To let friends back in to a table that you host, type invite there."


async def friends(session: Session) -> None:
    page = menu("Friends", [*WITH_FRIENDS, Choice("name", "Change my name"), _CLUBS])
    actions = with_friends(session, session.games[0]) | {"name": partial(ask_name, session, session.client)}
    actions["clubs"] = partial(open_address, session, session.client, "/clubs")
    await session.offer_until_back(page, actions)


def with_friends(session: Session, game: GameInfo) -> dict[str, Action]:
    return {
        "host": partial(host, session, game),
        "join": partial(_join, session),
        "tables": partial(_tables, session),
    }


async def host(session: Session, game: GameInfo, kind: str = "cash") -> None:
    rules = session.wanted_rules if game.wallet else None
    try:
        await open_address(session, session.client, address("new-table", rules, game=game.name, kind=kind))
    except ToTable as table:
        table.first = "invite"
        raise


async def host_at_once(session: Session, game: GameInfo) -> None:
    table = await session.client.create_table(TableRequest(game.name, coach=game.coach))
    raise ToTable(session.client, table.id, "invite")


async def _join(session: Session) -> None:
    about = paragraph("The host has a link like http://192.168.1.20:8021/t/… for each table.")
    page = Page("Join a table", [GAP, about], "Paste the link, then press Enter.")
    while (link := await session.ask(page)) != BACK.command:
        with session.showing_errors():
            client = await session.connect_to(link)
            if not (client.linked_table or client.linked_club):
                raise InputError("That link names no table. Its server's tables are under My tables.")
            me = await session.client.me()
            if me.named and not (await client.me()).named:
                await client.rename(me.name)
            if client.linked_table is None:
                await open_address(session, client, address("club", id=client.linked_club))
                return
            # A wrong link is refused here, where another can be given.
            await client.view_of(client.linked_table)
            raise ToTable(client, client.linked_table)


async def _tables(session: Session) -> None:
    found: dict[str, tuple[Client, TableSummary]] = {}
    body = [GAP]
    for client in (*session.joined, session.client):
        try:
            found |= {table.id: (client, table) for table in await client.tables(closed=True)}
        except FeltworkError as error:  # a host who has gone must not hide the other tables
            body.append(paragraph(error.message, "error"))

    async def go_back_to(client: Client, summary: TableSummary) -> None:
        if not summary.closed:
            raise ToTable(client, summary.id)
        view = await client.view_of(summary.id)
        if table := view.table:
            actions.update(ledger.actions(session, client, table))
            await ledger.show(session, client, view, table)

    actions: dict[str, Action] = {id: partial(go_back_to, *found[id]) for id in found}
    entries = numbered([_entry(table) for _, table in found.values()])
    if entries:
        body.append(listing(entries))
    elif body == [GAP]:
        body.append(paragraph("You have not been at any table yet."))
    if any(not (table.private or table.closed) for _, table in found.values()):
        body += [GAP, paragraph(_REMINDER, "quiet")]
    page = Page("My tables", body, "Which table?" if entries else "", entries=entries)
    await session.offer_until_back(page, actions)


def _entry(table: TableSummary) -> Choice:
    title = table_title(table)
    if table.closed:
        again = ", or play again" * table.can_play_again
        return Choice(table.id, title, detail=f"closed {time_text(table.ended_at)}: see its ledger{again}")
    company = "private" if table.private else some_names(table.names) or "nobody is seated"
    chips = "" if table.stack is None else f"{format_amount(table.stack)} chips, "
    staked = f"{format_amount(table.staked)} more on the table, " if table.staked else ""
    return Choice(table.id, title, detail=chips + staked + company)
