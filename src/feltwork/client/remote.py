"""A card room on a server, reached by a link."""

import contextlib
from collections.abc import AsyncIterator
from decimal import Decimal
from typing import Any, TypeVar

import httpx
import msgspec

from feltwork.client.coach import RemoteCoach
from feltwork.client.interface import Client, ConnectionLostError, TableConnection
from feltwork.client.remote_history import RemoteHistory
from feltwork.client.remote_table import RemoteConnection
from feltwork.client.tokens import save_token, saved_token
from feltwork.errors import FeltworkError, InputError
from feltwork.protocol import (
    DeviceLink,
    GameInfo,
    Me,
    PrivateTableRequest,
    RuleValue,
    ServerInfo,
    TableLink,
    TableRequest,
    TableSummary,
    encode,
)
from feltwork.protocol.links import Link, table_url

_Answer = TypeVar("_Answer")


class _Token(msgspec.Struct):
    token: str


class _Fault(msgspec.Struct):
    code: str
    message: str


class _HouseRules(msgspec.Struct):
    house_rules: tuple[str, ...]


async def server_of(store_id: str, url: str) -> ServerInfo | None:
    """What answers at the URL, if that is Feltwork on this store."""
    async with httpx.AsyncClient(timeout=httpx.Timeout(10, connect=2), trust_env=False) as http:
        with contextlib.suppress(FeltworkError):
            info = await RemoteClient(Link(url), http).call("GET", "/api/server", ServerInfo)
            return info if info.store == store_id else None
    return None


class RemoteClient(Client):
    def __init__(self, link: Link, http: httpx.AsyncClient) -> None:
        self.linked_table = link.table_id
        self.history = RemoteHistory(self)
        self.coach = RemoteCoach(self)
        self._link, self._http = link, http
        self._headers: dict[str, str] = {}
        self._invite_base = link.server

    async def sign_in(self) -> None:
        """As the player of a device link, else the one who came here before, else a new one."""
        info = await self.call("GET", "/api/server", ServerInfo)
        self._invite_base = self._link.server if info.loopback_only else info.url
        if self._link.code:
            token = (await self.call("POST", "/api/tokens", _Token, {"code": self._link.code})).token
        elif await self._accepts(saved_token(self._link.server, info.store)):
            return
        else:
            token = (await self.call("POST", "/api/players", _Token, {})).token
        save_token(self._link.server, info.store, token)
        self._headers = {"Authorization": f"Bearer {token}"}

    async def call(
        self, method: str, path: str, kind: type[_Answer], body: object = None, **query: Any
    ) -> _Answer:
        content = None if body is None else encode(body)
        async with self.stream(method, path, content=content, params=query) as response:
            return msgspec.json.Decoder(kind, float_hook=Decimal).decode(await response.aread())

    @contextlib.asynccontextmanager
    async def stream(
        self, method: str, path: str, media_type: str = "application/json", **request: Any
    ) -> AsyncIterator[httpx.Response]:
        """A successful answer, not yet read. Any failure, in reading it too, is put into plain words."""
        server, headers = self._link.server, self._headers | {"Content-Type": media_type}
        try:
            async with self._http.stream(method, server + path, headers=headers, **request) as response:
                if response.is_success:
                    yield response
                    return
                fault = msgspec.json.decode(await response.aread(), type=_Fault)
        except (httpx.HTTPError, httpx.InvalidURL):
            raise ConnectionLostError(
                f"Cannot reach {server}. Check the link, and that the host is online."
            ) from None
        except (msgspec.DecodeError, UnicodeError):
            if response.is_server_error:  # a proxy's own page, while the server behind it is away
                raise ConnectionLostError(f"{server} is not answering. Ask the host to start it.") from None
            raise InputError(f"{server} does not answer as Feltwork does. Check the link.") from None
        raise (InputError if response.is_client_error else FeltworkError)(fault.message, fault.code)

    async def me(self) -> Me:
        return await self.call("GET", "/api/me", Me)

    async def rename(self, name: str) -> Me:
        return await self.call("PATCH", "/api/me", Me, {"name": name})

    async def games(self) -> list[GameInfo]:
        return await self.call("GET", "/api/games", list[GameInfo])

    async def house_rules(self, game: str, rules: dict[str, RuleValue]) -> tuple[str, ...]:
        query = {name: str(value) for name, value in rules.items()}
        return (await self.call("GET", f"/api/games/{game}/rules", _HouseRules, **query)).house_rules

    async def private_table(self, request: PrivateTableRequest) -> str:
        return (await self.call("POST", "/api/me/tables", TableLink, request)).id

    async def create_table(self, request: TableRequest) -> TableLink:
        return await self.call("POST", "/api/tables", TableLink, request)

    async def invite(self, table_id: str) -> str:
        return table_url(self._invite_base, table_id)

    async def tables(self) -> list[TableSummary]:
        return await self.call("GET", "/api/me/tables", list[TableSummary])

    async def device_link(self, table_id: str | None = None) -> DeviceLink:
        return await self.call("POST", "/api/me/links", DeviceLink, {"table": table_id})

    @contextlib.asynccontextmanager
    async def join(self, table_id: str) -> AsyncIterator[TableConnection]:
        url = f"ws{self._link.server.removeprefix('http')}/api/tables/{table_id}/socket"
        connection = RemoteConnection(url, self._headers)
        await connection.open()
        try:
            yield connection
        finally:
            await connection.close()

    async def _accepts(self, token: str | None) -> bool:
        if token is None:
            return False
        self._headers = {"Authorization": f"Bearer {token}"}
        try:
            await self.me()
        except InputError as error:
            if error.code != "unknown_player":
                raise
            return False
        return True
