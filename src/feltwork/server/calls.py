"""What every route needs: the room, the caller, and JSON in and out."""

from decimal import Decimal
from typing import TypeVar, cast

import msgspec
from fastapi import Request, Response
from starlette.requests import HTTPConnection

from feltwork.errors import InputError, quoted
from feltwork.protocol import encode
from feltwork.room import Room
from feltwork.server.site import Site
from feltwork.store import Player

_Body = TypeVar("_Body")
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def room_of(call: HTTPConnection) -> Room:
    return cast(Room, call.app.state.room)


def site_of(call: HTTPConnection) -> Site:
    return cast(Site, call.app.state.site)


def token_of(call: HTTPConnection) -> str | None:
    scheme, _, token = call.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else call.cookies.get(_cookie_name(call))


async def caller(call: HTTPConnection) -> Player:
    return await room_of(call).people.with_token(token_of(call))


def remember_token(request: Request, response: Response, token: str) -> None:
    public_url = site_of(request).public_url or ""
    secure = request.url.scheme == "https" or public_url == f"https://{request.url.netloc}"
    response.set_cookie(
        _cookie_name(request), token, _COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure
    )


def _cookie_name(call: HTTPConnection) -> str:
    # Cookies ignore ports, so two servers on one computer would otherwise overwrite each other's.
    return f"feltwork_{room_of(call).store.database.id}"


def read_json(data: bytes | str, kind: type[_Body]) -> _Body:
    try:
        return msgspec.json.Decoder(kind, float_hook=Decimal).decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError, ArithmeticError) as error:
        fields = ", ".join(getattr(kind, "__struct_fields__", ()))
        raise InputError(
            f"Cannot read that: {quoted(error, 100)}. Send a JSON object with: {fields}."
        ) from None


async def body_of(request: Request, kind: type[_Body]) -> _Body:
    return read_json(await request.body() or b"{}", kind)


def answer(value: object, status: int = 200) -> Response:
    return Response(encode(value), status, {"Cache-Control": "no-store"}, "application/json")
