"""The ways to a table: alone, against the computer, by a link, or back to one from before."""

import contextlib
from functools import partial

from feltwork.chips import format_amount
from feltwork.client import Client
from feltwork.errors import FeltworkError, InputError
from feltwork.protocol import BOT_LEVELS, PrivateTableRequest, TableSummary
from feltwork.terminal.blocks import GAP, heading, listing, paragraph
from feltwork.terminal.lobby.new_table import host
from feltwork.terminal.page import BACK, Choice, Page, numbered
from feltwork.terminal.pages.house_rules import blackjack_table
from feltwork.terminal.pages.name import ask_name
from feltwork.terminal.session import Action, Session
from feltwork.terminal.table import play
from feltwork.terminal.table.info_pages import ledger

_LEVELS = {
    "easy": "plays loosely, for learning",
    "solid": "plays soundly",
    "expert": "bluffs, and reads your draw",
}
_WITH_FRIENDS = (
    Choice("host", "Host a table", detail="and send friends its link"),
    Choice("join", "Join a table", detail="by the link that you were sent"),
    Choice("tables", "My tables", detail="go back to one"),
)


async def play_blackjack(session: Session) -> None:
    await play(session, session.client, await blackjack_table(session))


async def poker(session: Session) -> None:
    levels = [Choice(level, level.title(), detail=_LEVELS.get(level, "")) for level in BOT_LEVELS]
    entries = numbered([*levels, *_WITH_FRIENDS])
    alone, together = entries[: len(levels)], entries[len(levels) :]
    body = [heading("Against the computer"), listing(alone), heading("With friends"), listing(together)]
    page = Page("Five-card draw", body, "Who do you want to play?", entries=entries)
    actions = {level: partial(_play_the_computer, session, level) for level in BOT_LEVELS}
    while await session.offer(page, actions | _with_friends(session, "draw")):
        continue


async def friends(session: Session) -> None:
    entries = numbered([*_WITH_FRIENDS, Choice("name", "Change my name")])
    page = Page("Friends", [heading("Blackjack or five-card draw"), listing(entries)], entries=entries)
    actions = _with_friends(session, "blackjack") | {"name": partial(ask_name, session, session.client)}
    while await session.offer(page, actions):
        continue


def _with_friends(session: Session, game: str) -> dict[str, Action]:
    return {
        "host": partial(host, session, game),
        "join": partial(_join, session),
        "tables": partial(_tables, session),
    }


async def _play_the_computer(session: Session, level: str) -> None:
    await play(
        session, session.client, await session.client.private_table(PrivateTableRequest("draw", level=level))
    )


async def _join(session: Session) -> None:
    about = paragraph("The host has a link like http://192.168.1.20:8021/t/… for each table.")
    page = Page("Join a table", [GAP, about], "Paste the link, then press Enter.")
    while (link := await session.ask(page)) != BACK.command:
        with session.showing_errors():
            client = await session.connect_to(link)
            if client.linked_table is None:
                raise InputError("That link names no table. Its server's tables are under My tables.")
            me = await session.client.me()
            if me.named and not (await client.me()).named:
                await client.rename(me.name)
            await play(session, client, client.linked_table)


async def _tables(session: Session) -> None:
    found: dict[str, tuple[Client, TableSummary]] = {}
    for client in (*session.joined, session.client):
        with contextlib.suppress(FeltworkError):  # a host who has gone must not hide the other tables
            found |= {table.id: (client, table) for table in await client.tables(closed=True)}
    entries = numbered([_entry(table) for _, table in found.values()])
    body = listing(entries) if entries else paragraph("You have not been at any table yet.")
    shared = any(not (table.private or table.closed) for _, table in found.values())
    reminder = [
        GAP,
        paragraph("To let friends back in to a table that you host, type invite there.", "quiet"),
    ] * shared
    page = Page("My tables", [GAP, body, *reminder], "Which table?" if entries else "", entries=entries)
    actions = {table.id: partial(_go_back_to, session, client, table) for client, table in found.values()}
    while await session.offer(page, actions):
        continue


async def _go_back_to(session: Session, client: Client, table: TableSummary) -> None:
    if table.closed:
        await session.display(ledger(table.ledger))
    else:
        await play(session, client, table.id)


def _entry(table: TableSummary) -> Choice:
    if table.closed:
        return Choice(table.id, table.title, detail="closed: see its ledger")
    company = "private" if table.private else ", ".join(table.names) or "nobody is seated"
    chips = "" if table.stack is None else f"{format_amount(table.stack)} chips, "
    staked = f"{format_amount(table.staked)} more on the table, " if table.staked else ""
    return Choice(table.id, table.title, detail=chips + staked + company)
