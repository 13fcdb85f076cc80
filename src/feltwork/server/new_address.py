"""Tells a table's socket that the server has a new public address, while it can still be reached."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial

from starlette.websockets import WebSocket

from feltwork.protocol import Message
from feltwork.protocol.links import device_url, table_url
from feltwork.protocol.messages import NewAddress
from feltwork.protocol.online import Online
from feltwork.server.outages import paused_in_outages
from feltwork.server.requests import room_of, site_of
from feltwork.store import Player
from feltwork.tunnel import Tunnel

_Send = Callable[[Message], None]


@contextlib.contextmanager
def told_of_addresses(call: WebSocket, player: Player | None, send: _Send) -> Iterator[None]:
    with contextlib.ExitStack() as listening:
        if tunnel := site_of(call).tunnel:
            listening.enter_context(tunnel.telling(partial(_hear, tunnel, call, player, send)))
            if player and tunnel.has_had(call.headers.get("host", "")):
                tables, table_id = room_of(call).open_tables, call.path_params["table"]
                listening.enter_context(paused_in_outages(tunnel, tables, table_id, player.id))
        yield


def _hear(tunnel: Tunnel, call: WebSocket, player: Player | None, send: _Send, status: Online) -> None:
    if not tunnel.has_moved:
        return
    if tunnel.has_had(call.headers.get("host", "")):
        room_of(call).open_tables.spawn(_send_on(call, player, send, status.url))
    else:
        send(NewAddress.of(status.url, call.path_params["table"]))


async def _send_on(call: WebSocket, player: Player | None, send: _Send, url: str) -> None:
    """A cookie does not follow its player to another name, so a one-time code signs them in there."""
    table_id = call.path_params["table"]
    if player:
        link = device_url(url, await room_of(call).people.issue_code(player), table_id)
    else:
        link = table_url(url, table_id)
    send(NewAddress(url, "The table has a new address, and you have moved with it.", link))
