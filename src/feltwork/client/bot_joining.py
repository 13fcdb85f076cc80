"""Brings a computer player to a table on a server, as a player of its own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import PurePath

from feltwork.bots.arena import Entrant
from feltwork.bots.entrants import find_entrant
from feltwork.client.api import http_client
from feltwork.client.interface import Client
from feltwork.client.remote import RemoteClient
from feltwork.client.table_connection import TableConnection
from feltwork.errors import InputError
from feltwork.games import GAMES
from feltwork.games.poker import Poker
from feltwork.protocol.links import parse_link

_LONGEST_NAME = 20  # leaves room for a number


@asynccontextmanager
async def seated(link: str, player: str, name: str | None) -> AsyncIterator[tuple[TableConnection, Entrant]]:
    """At a full table it is in the line for a seat instead."""
    parsed = parse_link(link)
    if not parsed.table_id:
        raise InputError("That link names no table. Paste a table's invitation: http://HOST:PORT/t/ID")
    async with http_client(10) as http:
        client = RemoteClient(parsed, http)
        await client.sign_in_as_bot(name)
        async with client.join(parsed.table_id) as table:
            if not isinstance(GAMES.get(table.view.game), Poker):
                raise InputError("A bot plays poker, and that table does not. Give a poker table's link.")
            entrant = find_entrant(player, table.view.game)
            await _sit(client, table, player, name)
            yield table, entrant


async def _sit(client: Client, table: TableConnection, player: str, name: str | None) -> None:
    """With no name, it is called after its player, with a number if that is taken."""
    if table.view.option("leave") or table.view.mine or table.view.place:
        return
    usual = name or f"Bot {PurePath(player.rpartition(':')[0] or player.lower()).stem}"[:_LONGEST_NAME]
    for number in count(1):
        try:
            await client.rename(f"{usual} {number}" if number > 1 else usual)
            await table.do("wait" if table.view.option("wait") else "sit")
            return
        except InputError as error:
            if name or error.code != "name_taken":
                raise
