"""Keeps a server's tunnel open, and says how it stands."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager
from typing import TypeAlias
from urllib.parse import urlsplit

from feltwork.protocol.online import Online
from feltwork.tunnel.attempt import Attempt
from feltwork.tunnel.carrier import Carrier
from feltwork.tunnel.choosing import carrier_called, usable_carriers

# Serves on a loopback port that is the tunnel's alone, and yields that port.
Entrance: TypeAlias = Callable[[], AbstractAsyncContextManager[int]]
Listener: TypeAlias = Callable[[Online], None]

FIRST_WAIT, LONGEST_WAIT = 1.0, 60.0


class Tunnel:
    """It calls out to nobody until it is started."""

    def __init__(self, store_id: str, entrance: Entrance) -> None:
        self._store_id, self._entrance = store_id, entrance
        self._status = Online("off")
        self._task: asyncio.Task[None] | None = None
        self._listeners: set[Listener] = set()
        self._hosts: set[str] = set()
        self._last_url = ""  # that worked

    @property
    def url(self) -> str:
        """Empty unless it works."""
        return self._status.url

    @property
    def has_moved(self) -> bool:
        """For a listener: whether it is being told of an address in place of another."""
        return bool(self.url) and self._last_url not in ("", self.url)

    @property
    def status(self) -> Online:
        """The best carrier is offered at first, and every one after a failure."""
        state, message = self._status.state, self._status.message
        if state not in ("off", "failed"):
            return self._status
        offers = tuple(carrier.offer for carrier in usable_carriers())
        return Online(state, message, offers=offers[:1] if state == "off" else offers)

    def has_had(self, host: str) -> bool:
        """Whether a Host header names an address of its own, past or present."""
        return host.lower().removesuffix(":443") in self._hosts

    def start(self, name: str = "") -> None:
        """If it is under way already, it goes on as it is."""
        carrier = carrier_called(name)
        if self._task is None or self._task.done():
            self._carrier, self._has_worked = carrier, False
            self._set(Online("opening", f"{carrier.notice} Opening a public address can take a minute…"))
            self._task = asyncio.create_task(self._keep_open(carrier))

    async def stop(self) -> None:
        if self._task:
            if not self._task.cancelling():  # a second time would cut its tidying short
                self._task.cancel()
            await asyncio.wait([self._task])
        self._set(Online("off"))

    async def working(self) -> str:
        """Its address, once it has one that works."""
        works = asyncio.Event()
        with self.telling(lambda status: works.set() if status.url else works.clear()):
            while not self.url:
                await works.wait()
        return self.url

    @contextlib.contextmanager
    def telling(self, listener: Listener) -> Iterator[None]:
        """Of every change."""
        self._listeners.add(listener)
        try:
            yield
        finally:
            self._listeners.discard(listener)

    def needs_consent(self, url: str) -> None:
        message = (
            f"{self._carrier.title} needs your consent, this once. Afterwards friends may not find the "
            "address for ten minutes."
        )
        self._set(Online("opening", message, consent_url=url))

    def expects(self, url: str) -> None:
        self._hosts.add(urlsplit(url).netloc)
        if self.url or self._status.consent_url:
            self._set(Online("opening", f"{self._carrier.title} has given a new address. Trying it…"))

    def works(self, url: str) -> None:
        self._has_worked = True
        self._set(Online("open", self._carrier.notice.replace("will carry", "carries"), url))
        self._last_url = url

    def falters(self) -> None:
        if self.url:
            self._set(Online("opening", "The public address does not answer. Waiting for it to come back…"))

    async def _keep_open(self, carrier: Carrier) -> None:
        """A tunnel that never worked is given up. One that did is opened again for as long as it takes."""
        wait = FIRST_WAIT
        async with self._entrance() as port:
            while True:
                began = time.monotonic()
                cause = await Attempt(carrier, self._store_id, self).run(port)
                if not self._has_worked:
                    break
                if self.url and time.monotonic() - began > LONGEST_WAIT:
                    wait = FIRST_WAIT
                self._set(Online("opening", f"The tunnel dropped, and is being opened again. {cause}"))
                await asyncio.sleep(wait)
                wait = min(2 * wait, LONGEST_WAIT)
        self._set(Online("failed", cause))

    def _set(self, status: Online) -> None:
        if status != self._status:
            self._status = status
            for listener in [*self._listeners]:
                listener(status)
