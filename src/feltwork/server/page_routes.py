"""The pages, the files that they load, and the pictures that are drawn for them."""

import gzip
import hashlib
import io
from functools import lru_cache
from pathlib import Path
from string import Template

import segno
from fastapi import APIRouter, Request, Response
from msgspec import Struct

from feltwork.art import card_svg, chip_svg, icon_svg
from feltwork.cards import DECK, HIDDEN
from feltwork.chips import CHIP_VALUES
from feltwork.errors import InputError, NotFoundError
from feltwork.protocol.links import table_url
from feltwork.server.calls import body_of, site_of

router = APIRouter()

STATIC = Path(__file__).parents[1] / "web"
# Each page's title. Its content is in web/pages/, and its script in web/js/pages/.
PAGES = {
    "home": "Feltwork",
    "table": "Table · Feltwork",
    "history": "History · Feltwork",
    "round": "Round · Feltwork",
    "review": "Review · Feltwork",
    "chart": "Strategy chart · Feltwork",
    "drills": "Drills · Feltwork",
    "count": "Hi-Lo practice · Feltwork",
    "about": "About · Feltwork",
    "friends": "Letting friends in · Feltwork",
    "missing": "Nothing here · Feltwork",
}

_XHTML = "application/xhtml+xml; charset=utf-8"
_SVG = "image/svg+xml"
# Not `mimetypes`: on Windows that asks the registry, which may call a script plain text.
_TYPES = {".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": _SVG}
# Only what is listed here is served, so no address can lead out of the folder.
_FILES = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.suffix in _TYPES}
_CARDS = {card: card for card in DECK} | {"back": HIDDEN}
_CHIPS = {str(value): value for value in CHIP_VALUES}
_LONGEST_LINK = 500

# Pages and scripts must match the server after an upgrade. An older picture does no harm.
_ASK_EACH_TIME = "no-cache"
_KEEP_A_DAY = "max-age=86400"


class _Link(Struct):
    url: str


@router.get("/")
async def home(request: Request) -> Response:
    return page(request, "home")


@router.get("/t/{table_id}")
async def table(request: Request) -> Response:
    return page(request, "table")


@router.get("/history/{number}")
async def past_round(request: Request) -> Response:
    return page(request, "round")


@router.get("/history")
@router.get("/review")
@router.get("/chart")
@router.get("/drills")
@router.get("/count")
@router.get("/about")
@router.get("/friends")
async def named_page(request: Request) -> Response:
    return page(request, request.url.path.removeprefix("/"))


@router.get("/static/{name:path}")
async def static_file(request: Request, name: str) -> Response:
    if name not in _FILES:
        raise NotFoundError("There is no such file. Check the address.")
    path = _FILES[name]
    caching = _KEEP_A_DAY if path.suffix == ".svg" else _ASK_EACH_TIME
    return _send(request, path.read_text("utf-8"), _TYPES[path.suffix], caching)


@router.get("/art/cards/{name}.svg")
async def card_picture(request: Request, name: str) -> Response:
    if name not in _CARDS:
        raise NotFoundError("There is no such card. Name one such as As, Td or back.")
    asked = request.query_params
    picture = card_svg(
        _CARDS[name], four_colour=asked.get("colours") == "4", large_index=asked.get("index") == "large"
    )
    return _send(request, picture, _SVG, _KEEP_A_DAY)


@router.get("/art/chips/{name}.svg")
async def chip_picture(request: Request, name: str) -> Response:
    if name not in _CHIPS:
        raise NotFoundError(f"There is no such chip. The chips are {', '.join(_CHIPS)}.")
    return _send(request, chip_svg(_CHIPS[name]), _SVG, _KEEP_A_DAY)


@router.get("/art/icon.svg")
async def icon(request: Request) -> Response:
    return _send(request, icon_svg(), _SVG, _KEEP_A_DAY)


@router.get("/t/{table_id}/qr.svg")
async def invite_code(request: Request, table_id: str) -> Response:
    return _qr_code(table_url(site_of(request).url, table_id))


@router.post("/api/qr")
async def link_code(request: Request) -> Response:
    """For a link that signs a player in, and so must stay out of addresses and logs."""
    url, site = (await body_of(request, _Link)).url, site_of(request).url
    if not url.startswith(f"{site}/"):
        raise InputError(f"That link leads elsewhere. Give one that starts with {site}/")
    return _qr_code(url)


def page(request: Request, name: str, status: int = 200) -> Response:
    frame, content = [(STATIC / "pages" / f"{part}.xml").read_text("utf-8") for part in ("frame", name)]
    text = Template(frame).substitute(name=name, title=PAGES[name], content=content)
    return _send(request, text, _XHTML, _ASK_EACH_TIME, status)


def wants_a_page(request: Request) -> bool:
    """Whether a person typed this address, and a program did not call it."""
    return "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/")


def _qr_code(url: str) -> Response:
    if len(url) > _LONGEST_LINK or not url.isprintable():
        raise InputError("That link cannot be drawn as a QR code. Check the address.")
    picture = io.BytesIO()
    code = segno.make_qr(url, error="m")
    code.save(picture, "svg", dark="#101814", light="#fffdf7", omitsize=True, xmldecl=False)
    return Response(picture.getvalue(), headers={"Cache-Control": "no-store"}, media_type=_SVG)


def _send(request: Request, text: str, media_type: str, caching: str, status: int = 200) -> Response:
    tag, packed = _prepared(text)
    headers = {"ETag": tag, "Cache-Control": caching, "Vary": "Accept-Encoding"}
    if status == 200 and tag in request.headers.get("if-none-match", ""):
        return Response(None, 304, headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, status, headers | {"Content-Encoding": "gzip"}, media_type)
    return Response(text, status, headers, media_type)


@lru_cache(maxsize=512)
def _prepared(text: str) -> tuple[str, bytes]:
    data = text.encode()
    return f'W/"{hashlib.sha256(data).hexdigest()[:20]}"', gzip.compress(data)
