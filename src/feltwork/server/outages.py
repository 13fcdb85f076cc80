"""Pauses a table while the tunnel keeps one of its players away, so that no clock folds their hand."""

import asyncio
import contextlib
from collections.abc import Iterator

from feltwork.errors import FeltworkError
from feltwork.protocol.online import Online
from feltwork.room.open_tables import OpenTables
from feltwork.table import Actor, Table
from feltwork.tunnel import Tunnel

_NOTICED_WITHIN = 60  # seconds after a socket has closed; the tunnel is looked at every 20
_WHY = (
    "The public address has dropped, so the game is paused. Unless it comes straight back, the host resumes."
)


@contextlib.contextmanager
def paused_in_outages(tunnel: Tunnel, tables: OpenTables, table_id: str, player_id: str) -> Iterator[None]:
    """For a socket that came through the tunnel."""
    url = tunnel.url

    def hear(status: Online) -> None:
        nonlocal url
        if url and not status.url:
            tables.spawn(_wait_out(tunnel, url, tables, table_id, player_id))
        url = status.url

    listening = contextlib.ExitStack()
    listening.enter_context(tunnel.telling(hear))
    try:
        yield
    finally:
        asyncio.get_running_loop().call_later(_NOTICED_WITHIN, listening.close)


async def _wait_out(tunnel: Tunnel, url: str, tables: OpenTables, table_id: str, player_id: str) -> None:
    """At the same address all come back by themselves. At another, only the host can tell when they have."""
    with contextlib.suppress(FeltworkError):  # another guest's socket has seen to it, or the host has
        table = (await tables.load(table_id, player_id)).home
        is_playing = any(one.id == player_id and not one.sitting_out for _, one in table.seated)
        if is_playing and table.host and table.clock and (table.number or table.tournament):
            await _as_host(tables, table, "pause")
            if await tunnel.working() == url:
                await _as_host(tables, await tables.load(table.id, player_id), "resume")


async def _as_host(tables: OpenTables, table: Table, verb: str) -> None:
    await tables.submit(table, Actor(table.host or "", "", timer="outage"), f"{verb} {_WHY}")
