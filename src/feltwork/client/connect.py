"""Chooses between the room on this computer and the one that a link names."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress

from feltwork.client.interface import Client, StartServer
from feltwork.client.local import LocalClient
from feltwork.errors import StoreError
from feltwork.games import Chance
from feltwork.protocol.links import Link, parse_link
from feltwork.room import Pace, Room
from feltwork.store import Store
from feltwork.store.location import sqlite_path


@asynccontextmanager
async def connect(
    link: str | None = None,
    *,
    db: str | None = None,
    name: str | None = None,
    start_server: StartServer | None = None,
    chance: Chance | None = None,
    pace: Pace | None = None,
    replace_player: bool = False,
) -> AsyncIterator[Client]:
    """With no link, a room in this process on the store `db`, with the given shuffler and pauses.

    A device link that would replace this computer's player is refused, unspent, with the code
    `would_replace_player`. Ask, and then connect with `replace_player`, or by `without_code(link)`.
    """
    parsed = None if link is None else parse_link(link)
    async with AsyncExitStack() as exits:
        client: Client
        if parsed is None or await asyncio.to_thread(_is_own_invite, parsed, db):
            store = exits.enter_context(closing(await asyncio.to_thread(Store, db)))
            room = Room(store, chance, pace)
            exits.push_async_callback(room.aclose)
            client = LocalClient(room, await room.people.local(), start_server, exits, parsed)
        else:
            client = await _remote(parsed, exits, replace_player)
        if name is not None:
            await client.rename(name)
        yield client


def without_code(link: str) -> str:
    """A device link as a plain link to the same place."""
    return link.partition("#")[0]


def _is_own_invite(link: Link, db: str | None) -> bool:
    """Whether this computer's own player has been at the table or club. If so, they join as that player."""
    if link.code or not (link.table_id or link.club_id):
        return False
    with suppress(StoreError, OSError):
        if sqlite_path(db).is_file():
            with closing(Store(db)) as store:
                kind = store.tables if link.table_id else store.clubs
                theirs = kind.of_player(store.players.local().id)
                return any(row.id == (link.table_id or link.club_id) for row in theirs)
    return False


async def _remote(link: Link, exits: AsyncExitStack, replace_player: bool) -> Client:
    # Playing alone needs no network library, and starts sooner without one.
    from feltwork.client.api import http_client
    from feltwork.client.remote import RemoteClient

    client = RemoteClient(link, await exits.enter_async_context(http_client(10)))
    await client.sign_in(replace_player=replace_player)
    return client
