"""What every request passes first: is it meant for this server, and does it come from our own pages?"""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from feltwork.errors import FeltworkError, InputError
from feltwork.room.limits import Allowances, Limits
from feltwork.server.requests import address_of, refusal
from feltwork.server.site import Site

_SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # a table's link is its only key
}
_ONLY_READ = ("GET", "HEAD")


class Guard:
    def __init__(self, app: ASGIApp, site: Site, limits: Limits) -> None:
        self._app, self._site = app, site
        own_name = socket.gethostname().lower()
        public_name = urlsplit(site.public_url or "").hostname
        self._names = {"localhost", own_name, f"{own_name}.local", site.host.lower(), public_name} - {None}
        self._calls = Allowances(limits.calls, 5 * limits.calls, "Too many requests at once. Wait a moment.")
        self._reads = Allowances(limits.reads, 5 * limits.reads, "Too many requests at once. Wait a moment.")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SAFETY_HEADERS)
            await send(message)

        is_socket = scope["type"] == "websocket"
        try:
            self._check(HTTPConnection(scope))
        except FeltworkError as error:
            app = WebSocketClose() if is_socket else refusal(error)
            await app(scope, receive, send if is_socket else send_with_headers)
        else:
            await self._app(scope, receive, send if is_socket else send_with_headers)

    def _check(self, call: HTTPConnection) -> None:
        host, origin = call.headers.get("host", "").lower(), call.headers.get("origin")
        # A load balancer's probe uses whatever name it likes, and learns nothing.
        if not self._is_ours(host) and call.scope["path"] != "/health":
            raise InputError(
                "This server does not answer to that name. Start it with --public-url.", "forbidden"
            )
        if call.scope.get("method") in _ONLY_READ:
            if call.scope["path"].startswith("/api/"):
                self._reads.spend(address_of(call))
            return
        # Only browsers send an origin, and only they can be led to act for another site.
        if origin is not None and origin.lower() not in (
            f"http://{host}",
            f"https://{host}",
            self._site.public_url,
        ):
            raise InputError("That came from another site's page. Use this server's own.", "forbidden")
        (self._calls if call.scope["type"] == "http" else self._reads).spend(address_of(call))

    def _is_ours(self, host: str) -> bool:
        """Anyone can point a name of theirs at us, to read our pages as their own. Not so an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            is_tunnel = self._site.tunnel is not None and self._site.tunnel.has_had(host)
            return is_tunnel or name in self._names or ipaddress.ip_address(name) is not None
        except ValueError:
            return False
