"""What every route needs: the room, the player, and JSON in and out."""

import re
from decimal import Decimal
from functools import cache
from itertools import accumulate
from typing import TypeVar, cast

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from feltwork.calls.registry import MAX_JSON_BYTES
from feltwork.errors import FeltworkError, InputError, LimitError, NotFoundError, UnknownPlayerError, quoted
from feltwork.protocol import encode
from feltwork.room import Room
from feltwork.server.counters import Counters
from feltwork.server.site import Site, is_network_address
from feltwork.store import Player

_Body = TypeVar("_Body")
MAX_JSON_DEPTH = 8
_STRINGS = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_STATUSES = {"forbidden": 403, "too_large": 413}
_STATUSES_BY_KIND = ((NotFoundError, 404), (UnknownPlayerError, 401), (LimitError, 429), (InputError, 400))
_PAGE_COOKIE = re.compile(r"feltwork_reset_\w+=[0-9|]+", re.ASCII)
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def room_of(call: HTTPConnection) -> Room:
    return cast(Room, call.app.state.room)


def site_of(call: HTTPConnection) -> Site:
    return cast(Site, call.app.state.site)


def counters_of(call: HTTPConnection) -> Counters:
    return cast(Counters, call.app.state.counters)


def address_of(call: HTTPConnection) -> str:
    return call.client.host if call.client else ""


def token_of(call: HTTPConnection) -> str | None:
    scheme, _, token = call.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else call.cookies.get(_cookie_name(call))


async def player_of(call: HTTPConnection) -> Player:
    return await room_of(call).people.with_token(token_of(call))


def remember_token(request: Request, response: Response, token: str) -> None:
    secure = _is_secure(request)
    response.set_cookie(
        _cookie_name(request), token, _COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure
    )


def renew_page_cookies(request: Request, response: Response) -> None:
    """Safari ends a cookie after a week if a script was the last to set it."""
    for name, value in request.cookies.items():
        if _PAGE_COOKIE.fullmatch(f"{name}={value}"):
            response.set_cookie(name, value, _COOKIE_SECONDS, samesite="lax")


def _is_secure(request: Request) -> bool:
    """A tunnel may hide that the browser speaks HTTPS, and reach us as localhost. The origin tells."""
    if request.url.scheme == "https":
        return True
    if page := request.headers.get("origin") or request.headers.get("referer"):
        return page.startswith("https:")
    tunnelled = (site_of(request).public_url or "").startswith("https:")
    return tunnelled and not is_network_address(request.url.hostname or "")


def _cookie_name(call: HTTPConnection) -> str:
    # Cookies ignore ports, so two servers on one computer would otherwise overwrite each other's.
    return f"feltwork_{room_of(call).store.database.id}"


def read_json(data: bytes | str, kind: type[_Body], most_bytes: int = MAX_JSON_BYTES) -> _Body:
    if len(data) > most_bytes:
        raise InputError(f"That message is too long. Send at most {most_bytes:,} bytes.", "too_large")
    try:
        text = data if isinstance(data, str) else data.decode()
        if text.count("{") + text.count("[") > MAX_JSON_DEPTH and _is_too_deep(text):
            raise InputError(
                f"That message is nested too deeply. Use at most {MAX_JSON_DEPTH} levels.", "too_large"
            )
        return cast(_Body, _decoder(cast(type, kind)).decode(text))
    except (msgspec.DecodeError, UnicodeError, ArithmeticError) as error:
        fields = ", ".join(getattr(kind, "__struct_fields__", ()))
        message = f"Cannot read that: {quoted(error, 100)}. Send a JSON object with: {fields}."
        raise InputError(message, "bad_message") from None


@cache
def _decoder(kind: type) -> msgspec.json.Decoder[object]:
    return msgspec.json.Decoder(kind, strict=False, float_hook=Decimal)  # so that 30.0 is as good as 30


def _is_too_deep(text: str) -> bool:
    steps = (1 if mark in "[{" else -1 for mark in _STRINGS.sub("", text) if mark in "[]{}")
    return any(depth > MAX_JSON_DEPTH for depth in accumulate(steps))


async def body_of(request: Request, kind: type[_Body], most_bytes: int = MAX_JSON_BYTES) -> _Body:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            break
    return read_json(body or b"{}", kind, most_bytes)


def refusal(error: FeltworkError) -> Response:
    by_kind = next((status for kind, status in _STATUSES_BY_KIND if isinstance(error, kind)), 503)
    return answer(error.as_refusal(), _STATUSES.get(error.code, by_kind))


def answer(value: object, status: int = 200) -> Response:
    return Response(encode(value), status, {"Cache-Control": "no-store"}, "application/json")
