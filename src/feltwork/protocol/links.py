"""The links that people pass around: to a table, to a club, and to move a player to another device."""

import ipaddress
import re
from urllib.parse import parse_qsl, quote, urlsplit

from msgspec import Struct

from feltwork.errors import InputError, quoted


class Link(Struct, frozen=True):
    server: str  # with no closing slash
    table_id: str | None = None
    code: str | None = None
    club_id: str | None = None


def table_url(server: str, table_id: str) -> str:
    return f"{server}/t/{quote(table_id, safe='')}"


def club_url(server: str, club_id: str, code: str = "") -> str:
    """With a code, it is a member's personal link."""
    return f"{server}/club?id={quote(club_id, safe='')}" + f"#code={code}" * bool(code)


def device_url(server: str, code: str, table_id: str | None = None) -> str:
    # In the fragment, so that it reaches no log, and no link preview can spend it.
    return f"{table_url(server, table_id) if table_id else server + '/'}#code={code}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def parse_link(text: str) -> Link:
    written = text.strip().strip("<>\"'")
    try:
        parts = urlsplit(written if "://" in written else f"http://{written}")
        sound = (
            parts.scheme in ("http", "https")
            and parts.port != 0
            and re.fullmatch(r"[\w.:\[\]-]+", parts.netloc)
        )
    except ValueError:
        sound = False
    path = re.fullmatch(r"/?|/t/([\w-]+)/?|/club", parts.path) if sound else None
    if path is None or ("://" not in written and not re.search(r"[.:/]", written)):
        raise InputError(f"{quoted(text)} is not a link to a table. Paste all of it: http://HOST:PORT/t/ID")
    code = re.fullmatch(r"code=([\w-]+)", parts.fragment)
    club = dict(parse_qsl(parts.query)).get("id") if parts.path == "/club" else None
    return Link(f"{parts.scheme}://{parts.netloc.lower()}", path[1], code[1] if code else None, club)
