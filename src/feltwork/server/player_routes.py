"""Players: being made, named, and moved to another device."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct
from msgspec.structs import asdict

from feltwork.protocol import DeviceLink
from feltwork.protocol.links import device_url
from feltwork.room.people import CODE_SECONDS, describe
from feltwork.server.calls import (
    address_of,
    answer,
    body_of,
    caller,
    counters_of,
    remember_token,
    renew_page_cookies,
    room_of,
    site_of,
    token_of,
)
from feltwork.server.turns import one_at_a_time
from feltwork.store import Player

router = APIRouter(prefix="/api")


class _NewPlayer(Struct):
    name: str | None = None


class _NewName(Struct):
    name: str


class _Destination(Struct):
    table: str | None = None


class _Code(Struct):
    code: str


@router.post("/players")
async def create_player(request: Request) -> Response:
    name = (await body_of(request, _NewPlayer)).name
    counters_of(request).new_players.spend(address_of(request))
    return _signed_in(request, *await room_of(request).people.create(name))


@router.get("/me")
async def me(request: Request) -> Response:
    response = answer(describe(await caller(request)))
    if "authorization" not in request.headers:
        remember_token(request, response, token_of(request) or "")  # so that it never runs out on a regular
        renew_page_cookies(request, response)
    return response


@router.patch("/me", dependencies=one_at_a_time())
async def rename(request: Request) -> Response:
    room = room_of(request)
    player = await room.rename(await caller(request), (await body_of(request, _NewName)).name)
    return answer(describe(player, await room.lobby.name_notice(player)))


@router.post("/me/links")
async def create_device_link(request: Request) -> Response:
    player, destination = await caller(request), await body_of(request, _Destination)
    code = await room_of(request).people.issue_code(player)
    return answer(DeviceLink(device_url(site_of(request).url, code, destination.table), CODE_SECONDS), 201)


@router.post("/tokens")
async def redeem_device_link(request: Request) -> Response:
    code = (await body_of(request, _Code)).code
    return _signed_in(request, *await room_of(request).people.redeem_code(code))


def _signed_in(request: Request, player: Player, token: str) -> Response:
    response = answer(asdict(describe(player)) | {"token": token}, 201)
    remember_token(request, response, token)
    return response
