"""Runs a server: as the whole program, or inside the terminal or window when friends are invited."""

import asyncio
import contextlib
import logging
import signal
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator

from feltwork.client.remote import server_of
from feltwork.errors import FeltworkError, InputError
from feltwork.protocol.links import device_url
from feltwork.protocol.online import Online
from feltwork.room import Limits, Room
from feltwork.room.people import CODE_SECONDS
from feltwork.server.logs import start_logging
from feltwork.server.running import PortInUseError, listen, serving
from feltwork.server.site import ALL_ADDRESSES, DEFAULT_PORT, Site
from feltwork.server.tuning import collect_garbage, new_event_loop, tune_process
from feltwork.stopping import stop_signals
from feltwork.store import Store
from feltwork.tunnel import Tunnel
from feltwork.tunnel.carrier import TunnelError
from feltwork.tunnel.choosing import carrier_called

_log = logging.getLogger("feltwork.server")


def run_server(site: Site, db: str | None, limits: Limits, online: str | None, *, open_browser: bool) -> None:
    """`online` names a carrier, or is empty for the best that is installed."""
    if online is not None:
        if site.public_url:
            raise InputError(
                "--online and --public-url each give a public address. Leave out one of the two."
            )
        carrier_called(online).path()
    with contextlib.closing(Store(db)) as store:
        try:
            listener = listen(site)
        except PortInUseError:
            running = asyncio.run(server_of(store.database.id, site.local_url)) if open_browser else None
            if running is None:
                raise
            if online is not None and not running.url.startswith("https:"):
                raise FeltworkError(
                    "Feltwork is running already. Go online under Invite there, or stop it and start again."
                ) from None
            if running.loopback_only and not site.loopback_only:
                raise FeltworkError(
                    "Feltwork is running already, for this computer alone. Stop it, then start it again."
                ) from None
            print(f"Feltwork is running already at {running.url}")
            # Never through a tunnel, whose carrier would then hold the key to this computer's own player.
            is_tunnelled = running.url.startswith("https:") and not site.public_url
            _open_as_local_player(site.local_url if is_tunnelled else running.url, store)
            return
        start_logging()
        tune_process()
        with listener, asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_serve_until_stopped(store, site, limits, listener, online, open_browser))


async def _serve_until_stopped(
    store: Store, site: Site, limits: Limits, listener: socket.socket, online: str | None, open_browser: bool
) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for stop_signal in (signal.SIGINT, *stop_signals()):
        # Not `loop.add_signal_handler`, which Windows lacks.
        signal.signal(stop_signal, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with contextlib.aclosing(Room(store, limits=limits)) as room, serving(room, site, listener) as site:
        print(f"Feltwork is at {site.local_url}  (Ctrl+C stops it)", flush=True)
        if not site.loopback_only:
            print(f"Friends can reach it at {site.url}", flush=True)
        if open_browser:
            # In a thread of its own, because a text-mode browser does not return until it is closed.
            threading.Thread(target=_open_as_local_player, args=(site.url, store), daemon=True).start()
        room.open_tables.spawn(room.expire_hourly())
        room.open_tables.spawn(collect_garbage(lambda: not room.open_tables))
        _log.info(
            "started", extra={"fields": {"host": site.host, "port": site.port, "store": store.database.name}}
        )
        if site.tunnel:
            await _wait_with_tunnel(site.tunnel, online, stop, must_open=not open_browser)
        await stop.wait()
    _log.info("stopped")


async def _wait_with_tunnel(tunnel: Tunnel, online: str | None, stop: asyncio.Event, must_open: bool) -> None:
    """Prints how it stands. A server that was asked for a tunnel and gets none fails, with `must_open`."""
    is_needed = must_open and online is not None

    def tell(status: Online) -> None:
        if status.state == "failed" and is_needed:
            stop.set()
        elif status.url:
            print(f"Friends can reach it at {status.url}", flush=True)
        elif status.message:
            print(f"{status.message} {status.consent_url}".strip(), flush=True)

    with tunnel.telling(tell):
        if online is not None:
            tunnel.start(online)
        await stop.wait()
    if is_needed and tunnel.status.state == "failed":
        raise TunnelError(tunnel.status.message)


def _open_as_local_player(server_url: str, store: Store) -> None:
    # At the address that invites use, so that hosts who follow their own are still themselves.
    link = device_url(server_url, store.players.issue_code(store.players.local().id, CODE_SECONDS))
    if not webbrowser.open(link):
        print(f"No browser could be opened. Open this link, which works once: {link}", flush=True)


@contextlib.asynccontextmanager
async def serve_for_friends(room: Room) -> AsyncIterator[Site]:
    """A `StartServer` for the local network, on the usual port if it is free."""
    try:
        listener = listen(Site(ALL_ADDRESSES, DEFAULT_PORT))
    except PortInUseError:
        listener = listen(Site(ALL_ADDRESSES, 0))
    with listener:
        async with serving(room, Site(ALL_ADDRESSES), listener) as site:
            yield site
