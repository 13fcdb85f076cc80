"""Listens on a port and serves a room there, inside the caller's event loop."""

import asyncio
import contextlib
import errno
import socket
from collections.abc import AsyncIterator, Iterator
from typing import Any, cast

import uvicorn
from msgspec.structs import replace
from starlette.applications import Starlette
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from feltwork.errors import FeltworkError
from feltwork.room import Room
from feltwork.server.app import create_app
from feltwork.server.site import Site
from feltwork.server.socket_protocol import Sockets
from feltwork.tunnel import Tunnel

_BACKLOG = 2048
_UNREAD_MILLISECONDS = 60_000
_LISTENER_CHECK_SECONDS = 1
_STOPPING_SECONDS = 3


class PortInUseError(FeltworkError):
    code = "port_in_use"


def listen(site: Site) -> socket.socket:
    family = socket.AF_INET6 if ":" in site.host else socket.AF_INET
    try:
        listener = socket.create_server(
            (site.host, site.port), family=family, backlog=_BACKLOG, dualstack_ipv6=site.host == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PortInUseError(
                f"Port {site.port} is in use by another program. Stop that, or choose another with --port."
            ) from None
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise FeltworkError(
            f"Cannot listen on {site.host}:{site.port}: {cause}. Check --host and --port."
        ) from None
    # Accepted sockets inherit this. Without it, an answer waits for its view to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Frees what was last sent to a client that has been dropped for not reading.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
    return listener


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # signals belong to the program that holds the room


@contextlib.asynccontextmanager
async def serving(room: Room, site: Site, listener: socket.socket) -> AsyncIterator[Site]:
    """Yields the site with its tunnel, and the port that was really taken. Leaving closes all cleanly."""

    @contextlib.asynccontextmanager
    async def entrance() -> AsyncIterator[int]:
        """The tunnel has a port of its own, so its forwarded headers are believed, and nobody else's."""
        private = Site(port=0, proxies=("127.0.0.1",))
        with listen(private) as own_listener:
            private = replace(private, port=own_listener.getsockname()[1])
            async with _answering(app, private, own_listener):
                yield private.port

    tunnel = None if site.public_url else Tunnel(room.store.database.id, entrance)
    site = replace(site, port=listener.getsockname()[1], tunnel=tunnel)
    stopping = asyncio.Event()
    app = create_app(room, site, stopping)
    async with _answering(app, site, listener):
        try:
            yield site
        finally:
            stopping.set()
            if tunnel:
                await tunnel.stop()


@contextlib.asynccontextmanager
async def _answering(app: Starlette, site: Site, listener: socket.socket) -> AsyncIterator[None]:
    outer: Any = ProxyHeadersMiddleware(cast(Any, app), list(site.proxies)) if site.proxies else app
    sockets = Sockets(outer)
    config = uvicorn.Config(
        outer,
        ws=cast(Any, sockets.protocol),
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        backlog=_BACKLOG,
        timeout_graceful_shutdown=_STOPPING_SECONDS,
    )
    stop = asyncio.Event()
    task = asyncio.create_task(_serve(config, site, listener, stop))
    try:
        yield
    finally:
        stop.set()
        await asyncio.shield(asyncio.gather(task, sockets.close(_STOPPING_SECONDS)))


async def _serve(config: uvicorn.Config, site: Site, listener: socket.socket, stop: asyncio.Event) -> None:
    """Windows's event loop closes the listener when one accept fails. Then another server takes the port."""
    running: dict[_Server, asyncio.Task[None]] = {}

    def start(listening: socket.socket) -> socket.socket:
        server = _Server(config)
        running[server] = asyncio.create_task(server.serve([listening]))
        return listening

    start(listener)
    try:
        while not stop.is_set():
            if listener.fileno() < 0:
                with contextlib.suppress(FeltworkError):
                    listener = start(listen(site))
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), _LISTENER_CHECK_SECONDS)
    finally:
        for server in running:
            server.should_exit = True
        await asyncio.gather(*running.values())
