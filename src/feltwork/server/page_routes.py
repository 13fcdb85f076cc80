"""The pages, the files that they load, and the pictures that are drawn for them."""

import hashlib
import os
from collections.abc import Awaitable, Callable
from functools import cache
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from feltwork.art import card_svg, chip_svg, icon_svg
from feltwork.art.qr import qr_svg
from feltwork.cards import DECK, HIDDEN
from feltwork.chips import CHIP_VALUES
from feltwork.errors import NotFoundError
from feltwork.protocol.documents import ReportInfo
from feltwork.protocol.links import table_url
from feltwork.reports import REPORTS, listed
from feltwork.server.joining import joined_scripts, with_pictures
from feltwork.server.requests import site_of

STATIC = Path(__file__).parents[1] / "web"
# Each page's title. Its content is in web/pages/, and its script in web/js/pages/.
PAGES = {
    "home": "Feltwork",
    "table": "Table · Feltwork",
    "round": "Round · Feltwork",
    "equity": "Poker equity · Feltwork",
    "about": "About · Feltwork",
    "friends": "Letting friends in · Feltwork",
    "missing": "Nothing here · Feltwork",
}

_EQUITY = ReportInfo("equity", "Equity", "A hand's chances against others")
_XHTML = "application/xhtml+xml; charset=utf-8"
_SVG = "image/svg+xml"
# Not `mimetypes`: on Windows that asks the registry, which may call a script plain text.
_TYPES = {".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": _SVG}
_CARDS = {card: card for card in DECK} | {"back": HIDDEN}
_CHIPS = {str(value): value for value in CHIP_VALUES}

# Pages and scripts must match the server after an upgrade. An older picture does no harm.
# A page names its files under `/assets/FINGERPRINT/`, so a browser keeps them until any of them changes.
_KEEP = "max-age=31536000, immutable"
_ASK_EACH_TIME = "no-cache"
_KEEP_A_DAY = "max-age=86400"


class WebFiles(StaticFiles):
    """The style sheet, scripts and pictures, each with its type and how long it may be kept."""

    def __init__(self, *, fingerprinted: bool = False) -> None:
        super().__init__(directory=STATIC)
        self._keeping = _KEEP if fingerprinted else _ASK_EACH_TIME

    def file_response(self, full_path: str | os.PathLike[str], *args: Any, **kwargs: Any) -> Response:
        suffix = Path(full_path).suffix
        if suffix not in _TYPES:
            raise NotFoundError("There is no such file. Check the address.")
        response = super().file_response(full_path, *args, **kwargs)
        response.headers["Content-Type"] = _TYPES[suffix]
        response.headers["Cache-Control"] = _KEEP_A_DAY if suffix == ".svg" else self._keeping
        return response


def _always(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def send(request: Request) -> Response:
        return page(name)

    return send


async def named_page(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in (*REPORTS, "equity", "about", "friends"):
        raise HTTPException(404)
    return page(name)


async def scripts(request: Request) -> Response:
    return Response(_joined()[".js"], headers={"Cache-Control": _KEEP}, media_type=_TYPES[".js"])


async def style_sheet(request: Request) -> Response:
    return Response(_joined()[".css"], headers={"Cache-Control": _KEEP}, media_type=_TYPES[".css"])


@cache
def _joined() -> dict[str, str]:
    return {".js": joined_scripts(STATIC / "js"), ".css": with_pictures(STATIC / "feltwork.css")}


async def card_picture(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _CARDS:
        raise NotFoundError("There is no such card. Name one such as As, Td or back.")
    asked = request.query_params
    picture = card_svg(
        _CARDS[name], four_colour=asked.get("colours") == "4", large_index=asked.get("index") == "large"
    )
    return _picture(picture)


async def chip_picture(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _CHIPS:
        raise NotFoundError(f"There is no such chip. The chips are {', '.join(_CHIPS)}.")
    return _picture(chip_svg(_CHIPS[name]))


async def icon(request: Request) -> Response:
    return _picture(icon_svg())


async def invite_code(request: Request) -> Response:
    picture = qr_svg(table_url(site_of(request).url, request.path_params["table"]))
    return Response(picture, headers={"Cache-Control": "no-store"}, media_type=_SVG)


ROUTES = [
    Route("/", _always("home")),
    Route("/t/{table}", _always("table")),
    Route("/t/{table}/qr.svg", invite_code),
    Route("/history/{number}", _always("round")),
    Route("/{name}", named_page),
    Route("/art/cards/{name}.svg", card_picture),
    Route("/art/chips/{name}.svg", chip_picture),
    Route("/art/icon.svg", icon),
    Mount("/static", WebFiles()),
    Route("/assets/{fingerprint}/js/joined.js", scripts),
    Route("/assets/{fingerprint}/feltwork.css", style_sheet),
    Mount("/assets/{fingerprint}", WebFiles(fingerprinted=True)),
]


def page(name: str, status: int = 200) -> Response:
    """One that is made by hand, or the one that every report is drawn in."""
    heading = escape(REPORTS[name].info.title) if name in REPORTS else ""
    body, title = ("report", f"{heading} · Feltwork") if heading else (name, PAGES[name])
    frame, content = [
        Template((STATIC / "pages" / f"{part}.xml").read_text("utf-8")) for part in ("frame", body)
    ]
    tiles = {subject: "".join(map(_tile, _lessons(subject))) for subject in ("poker", "blackjack")}
    studying = _subject(name) == "poker" or name in [one.name for one in listed()]
    text = frame.substitute(
        name=body,
        kind="studying" if studying else "other",
        title=title,
        content=content.safe_substitute(tiles, heading=heading),
        lessons=_bar(_subject(name)) if studying else "",
        assets=_assets(),
    )
    return Response(text, status, {"Cache-Control": _ASK_EACH_TIME}, _XHTML)


def _subject(name: str) -> str:
    return "poker" if name.startswith("poker-") or name == _EQUITY.name else "blackjack"


def _lessons(subject: str) -> list[ReportInfo]:
    return [one for one in (*listed(), _EQUITY) if _subject(one.name) == subject]


def _short_title(lesson: ReportInfo) -> str:
    return escape(lesson.title.removeprefix("Poker ").capitalize())


def _tile(lesson: ReportInfo) -> str:
    words = f'<strong>{_short_title(lesson)}</strong> <span class="small">{escape(lesson.about)}</span>'
    return f'<a class="way" href="/{lesson.name}">{words}</a>'


def _bar(subject: str) -> str:
    links = "".join(f'<li><a href="/{one.name}">{_short_title(one)}</a></li>' for one in _lessons(subject))
    return f'<ul id="lessons"><li class="caption">{subject}</li>{links}</ul>'


@cache
def _assets() -> str:
    files = sorted(path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    files.append(Path(__file__).with_name("joining.py"))
    return f"/assets/{hashlib.sha256(b''.join(path.read_bytes() for path in files)).hexdigest()[:12]}"


def wants_a_page(request: Request) -> bool:
    """Whether a person typed this address, and a program did not call it."""
    return "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/")


def _picture(svg: str) -> Response:
    return Response(svg, headers={"Cache-Control": _KEEP_A_DAY}, media_type=_SVG)
