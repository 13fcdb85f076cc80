"""A card room on a server, reached by a link."""

import contextlib
from collections.abc import AsyncIterator

import httpx

from feltwork.calls.players import Players
from feltwork.client.api import Api, http_client
from feltwork.client.interface import Client
from feltwork.client.remote_table import RemoteConnection
from feltwork.client.table_connection import TableConnection
from feltwork.client.tokens import save_token, saved_token
from feltwork.errors import FeltworkError, InputError
from feltwork.protocol import Me, ServerInfo
from feltwork.protocol.links import Link, table_url

_WOULD_REPLACE = (
    "This computer already plays on that server as {name}. The link puts another player in their place, "
    "and {name}'s chips and history can then no longer be reached from here."
)


async def server_of(store_id: str, url: str) -> ServerInfo | None:
    """What answers at the URL, if that is Feltwork on this store."""
    async with http_client(httpx.Timeout(10, connect=2)) as http:
        with contextlib.suppress(FeltworkError):
            info = await Players(Api(url, http).send).server_info()
            return info if info.store == store_id else None
    return None


class RemoteClient(Client):
    def __init__(self, link: Link, http: httpx.AsyncClient) -> None:
        self.linked_table, self.linked_club = link.table_id, link.club_id
        self._link, self._api = link, Api(link.server, http)
        super().__init__(self._api.send)
        self._store_id = ""

    @property
    def server(self) -> str:
        return self._api.server

    async def sign_in(self, *, replace_player: bool) -> None:
        """As the player of a device link, else the one who came here before, else a new one."""
        info = await self.server_info()
        self._store_id = info.store
        known = await self._player_with(saved_token(self._link.server, info.store))
        if self._link.code:
            if known and not replace_player and (known.named or (await self.history.page(1, 1)).count):
                raise InputError(_WOULD_REPLACE.format(name=known.name), "would_replace_player")
            token = (await self.redeem(self._link.code)).token
        elif known:
            return
        else:
            token = (await self.new_player()).token
        save_token(self._link.server, info.store, token)
        self._api.use_token(token)

    async def sign_in_as_bot(self, name: str | None) -> None:
        """Never as this computer's own player. A bot with a name is the same player each time."""
        store = (await self.server_info()).store
        place = f"bot {name and name.casefold()} at {self._link.server}"
        if not (name and await self._player_with(saved_token(place, store))):
            token = (await self.new_player()).token
            self._api.use_token(token)
            if name:
                save_token(place, store, token)

    async def invite(self, table_id: str) -> str:
        info = await self.server_info()
        return table_url(self._api.server if info.loopback_only else info.url, table_id)

    @contextlib.asynccontextmanager
    async def join(self, table_id: str) -> AsyncIterator[TableConnection]:
        connection = RemoteConnection(self._api.server, table_id, self._api.headers)
        connection.on_new_address = self._follow_server
        await connection.open()
        try:
            yield connection
        finally:
            await connection.close()

    def _follow_server(self, url: str) -> None:
        """The server itself has named the address, so it may be shown the token there."""
        if self._store_id and (token := saved_token(self._api.server, self._store_id)):
            save_token(url, self._store_id, token)
        self._api.server = url

    async def _player_with(self, token: str | None) -> Me | None:
        if token is None:
            return None
        self._api.use_token(token)
        try:
            return await self.me()
        except InputError as error:
            if error.code != "unknown_player":
                raise
            return None
