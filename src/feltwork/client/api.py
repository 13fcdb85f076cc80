"""Sends calls to a server."""

import asyncio
import contextlib
import ssl
from collections.abc import AsyncGenerator, AsyncIterator
from decimal import Decimal
from typing import Any
from urllib.parse import quote

import httpx
import msgspec
import tzlocal
from msgspec.structs import replace

from feltwork.calls import Call, Download
from feltwork.calls.registry import Upload
from feltwork.client.table_connection import ConnectionLostError
from feltwork.errors import FeltworkError, InputError
from feltwork.files import reading
from feltwork.protocol import encode
from feltwork.protocol.documents import ReportRequest
from feltwork.protocol.forms import as_text
from feltwork.protocol.history import FILES_TYPE, NOTES_HEADER, File, Manifest

_PIECE_BYTES = 1 << 20
_PATIENCE = httpx.Timeout(600, connect=10)  # for a call that takes as long as the history is


class _Fault(msgspec.Struct):
    code: str
    message: str
    field: str = ""
    labelled: str = ""


def http_client(timeout: httpx.Timeout | float) -> httpx.AsyncClient:
    """It trusts the system's certificates, as the table's socket does, and not httpx's own list."""
    return httpx.AsyncClient(timeout=timeout, trust_env=False, verify=ssl.create_default_context())


class Api:
    def __init__(self, server: str, http: httpx.AsyncClient) -> None:
        self.headers: dict[str, str] = {}
        self.server, self._http = server, http

    def use_token(self, token: str) -> None:
        self.headers = {"Authorization": f"Bearer {token}"}

    def send(self, call: Call, arguments: dict[str, Any]) -> object:
        return (self._steps if call.in_steps else self._answer)(call, arguments)

    async def _answer(self, call: Call, arguments: dict[str, Any]) -> object:
        async with self._response(call, arguments) as response:
            data = await response.aread()
            if call.answer is not Download:
                return _decode(data, call.answer)
            notes = _decode(response.headers.get(NOTES_HEADER, "[]"), list[str])
            return Download([data], response.headers.get("Content-Type", ""), notes=notes)

    async def _steps(self, call: Call, arguments: dict[str, Any]) -> AsyncGenerator[object, None]:
        async with self._response(call, arguments) as response:
            unfinished = b""
            # Not `aiter_lines`, which also breaks at a line separator within a string.
            async for piece in response.aiter_bytes():
                *lines, unfinished = (unfinished + piece).split(b"\n")
                for line in lines:
                    if "message" in msgspec.json.decode(line):
                        fault = _decode(line, _Fault)
                        raise InputError(fault.message, fault.code, fault.field, fault.labelled)
                    yield _decode(line, call.answer)

    @contextlib.asynccontextmanager
    async def _response(self, call: Call, arguments: dict[str, Any]) -> AsyncIterator[httpx.Response]:
        """A successful one, not yet read. Any failure, in reading it too, is put into plain words."""
        server = self.server
        try:
            response = await self._http.send(self._request(call, arguments), stream=True)
            async with contextlib.aclosing(response):
                if response.is_success:
                    yield response
                    return
                fault = _decode(await response.aread(), _Fault)
        except (httpx.HTTPError, httpx.InvalidURL):
            raise ConnectionLostError(
                f"Cannot reach {server}. Check the link, and that the host is online."
            ) from None
        except (msgspec.DecodeError, UnicodeError):
            if response.is_server_error:  # a proxy's own page, while the server behind it is away
                raise ConnectionLostError(f"{server} is not answering. Ask the host to start it.") from None
            raise InputError(f"{server} does not answer as Feltwork does. Check the link.") from None
        error = InputError if response.is_client_error else FeltworkError
        raise error(fault.message, fault.code, fault.field, fault.labelled)

    def _request(self, call: Call, arguments: dict[str, Any]) -> httpx.Request:
        path = call.path.format_map({name: quote(str(arguments.pop(name)), "") for name in call.in_path})
        content: bytes | AsyncIterator[bytes] | None = None
        query: dict[str, Any] = {}
        if call.has_body:
            body: Any = arguments[call.whole] if call.whole else arguments
            if isinstance(body, ReportRequest) and not body.zone:
                body = replace(body, zone=_own_zone())
            content = _framed(body) if call.body is Upload else encode(body)
        else:
            rules = arguments.pop("rules", None) or {}
            query = ({"preset": rules} if isinstance(rules, str) else rules) | arguments
        return self._http.build_request(
            call.method,
            self.server + path,
            content=content,
            params={name: as_text(value) for name, value in query.items()},
            headers=self.headers
            | {"Content-Type": FILES_TYPE if call.body is Upload else "application/json"},
            timeout=_PATIENCE if call.group.slow else httpx.USE_CLIENT_DEFAULT,
        )


def _own_zone() -> str:
    """So that a typed time is read by the player's clock. Without it, the server names the one it used."""
    with contextlib.suppress(LookupError, ValueError, OSError):
        return tzlocal.get_localzone_name() or ""
    return ""


async def _framed(upload: Upload) -> AsyncIterator[bytes]:
    """A file that a site is still writing is sent as far as it went when it was listed."""
    listed = tuple([File(file.name, file.size) for file in upload.files])
    yield encode(Manifest(listed, upload.me, upload.zone or _own_zone())) + b"\n"
    for file in upload.files:
        with reading(file.path) as stream:
            for sent in range(0, file.size, _PIECE_BYTES):
                yield await asyncio.to_thread(stream.read, min(_PIECE_BYTES, file.size - sent))


def _decode(data: bytes | str, kind: Any) -> Any:
    return msgspec.json.Decoder(kind, float_hook=Decimal).decode(data)
