"""A route for each call. It reads the arguments, waits for the player's turn, and sends the answer."""

import asyncio
import inspect
import json
from contextlib import AsyncExitStack, suppress
from typing import Any

from msgspec.structs import asdict, replace
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from feltwork.calls import CALLS, Call, Caller, Download
from feltwork.calls.caller import Allowance
from feltwork.calls.registry import Upload
from feltwork.errors import InputError, UnknownPlayerError, quoted
from feltwork.protocol import Me
from feltwork.protocol.calls import SignedIn
from feltwork.protocol.history import NOTES_HEADER
from feltwork.server.requests import (
    address_of,
    answer,
    body_of,
    counters_of,
    player_of,
    remember_token,
    renew_page_cookies,
    room_of,
    site_of,
    token_of,
)
from feltwork.server.streaming import Heartbeat, in_lines
from feltwork.server.turns import Turns
from feltwork.server.uploads import receiving
from feltwork.store import Player
from feltwork.table.user_text import whole_number
from feltwork.tunnel import Tunnel


def call_routes() -> list[Route]:
    turns = Turns()
    return [Route(call.path, _Endpoint(call, turns), methods=[call.method]) for call in CALLS]


class _Visitor(Caller):
    remote = True

    def __init__(self, request: Request, player: Player | None) -> None:
        super().__init__(room_of(request), player)
        self._request, self.loopback_only = request, site_of(request).loopback_only
        self.token = token_of(request)

    @property
    def url(self) -> str:
        return site_of(self._request).url

    async def own_tunnel(self) -> Tunnel | None:
        if self.player is None:
            return None
        is_local = await asyncio.to_thread(self.room.store.players.is_local, self.player.id)
        return site_of(self._request).tunnel if is_local else None

    def spend(self, allowance: Allowance) -> None:
        getattr(counters_of(self._request), allowance).spend(address_of(self._request))


class _Endpoint:
    def __init__(self, call: Call, turns: Turns) -> None:
        self._call, self._turns = call, turns

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        call, request = self._call, Request(scope, receive)
        player, queue = await _asking(call, request), call.options.queue
        # The little that a stranger may ask is limited by address.
        waiter = player.id if player and queue else None
        # The turn ends before the answer is sent, and the place after it: a slow download blocks no page.
        async with AsyncExitStack() as kept:
            if waiter:
                kept.enter_context(counters_of(request).requests.held_by(waiter))
            async with self._turns.of(waiter, queue if isinstance(queue, str) else call.group.__name__):
                arguments = await _arguments(call, request, kept)
                made = call.function(call.group(_Visitor(request, player)), **arguments)
                if call.in_steps:
                    heartbeat = await kept.enter_async_context(Heartbeat(send))
                    response = await in_lines(made, request.app.state.stopping, heartbeat)
                    send = heartbeat.send
                else:
                    response = _response(call, request, await made)
            await response(scope, receive, send)


async def _asking(call: Call, request: Request) -> Player | None:
    if not call.options.anyone:
        return await player_of(request)
    with suppress(UnknownPlayerError):
        return await player_of(request) if call.options.queue else None
    return None


async def _arguments(call: Call, request: Request, kept: AsyncExitStack) -> dict[str, Any]:
    texts = request.path_params if call.has_body else {**request.query_params, **request.path_params}
    given = {name: _value(call.parameters[name], texts[name]) for name in call.parameters if name in texts}
    if call.body is Upload:
        return given | {call.whole or "": await kept.enter_async_context(receiving(request))}
    if call.has_body:
        body = await body_of(request, call.body, call.options.most_bytes)
        given |= {call.whole: body} if call.whole else asdict(body)
    if read_rules := call.options.rules_in_query:
        rules = read_rules(request.query_params)
        if call.whole:
            given[call.whole] = replace(body, rules=body.rules or rules)
        else:
            given["rules"] = rules
    return given


def _value(parameter: inspect.Parameter, text: str) -> object:
    """Of a parameter in the path or the query."""
    name, kind = parameter.name, parameter.annotation
    if kind is bool:
        if text.lower() not in ("true", "false"):
            raise InputError(f"Cannot read {name}={quoted(text)}. Give true or false.")
        return text.lower() == "true"
    if kind is int or (kind == int | None and text):
        return whole_number(text, f"{name}={parameter.default if type(parameter.default) is int else 17}")
    return text if kind is str else text or None


def _response(call: Call, request: Request, result: object) -> Response:
    if isinstance(result, Download):
        headers = {"Cache-Control": "no-store", NOTES_HEADER: json.dumps(result.notes)}
        if result.name:
            headers["Content-Disposition"] = f'attachment; filename="{result.name}"'
        return StreamingResponse(result.pieces, headers=headers, media_type=result.media_type)
    response = answer(result, call.options.status)
    if isinstance(result, SignedIn):
        remember_token(request, response, result.token)
    elif isinstance(result, Me) and "authorization" not in request.headers:
        remember_token(request, response, token_of(request) or "")  # so that it never runs out on a regular
        renew_page_cookies(request, response)
    return response
