"""Closes the connections of a device that has been signed out, on whichever server that was done."""

import asyncio
import contextlib
from collections.abc import Iterator

from feltwork.errors import StoreError
from feltwork.room.audience import Viewer
from feltwork.store import Store


class SignIns:
    def __init__(self, store: Store) -> None:
        self._links = store.personal_links
        self._tokens: dict[Viewer, str] = {}

    @contextlib.contextmanager
    def watching(self, viewer: Viewer, token: str | None) -> Iterator[None]:
        if token:
            self._tokens[viewer] = token
        try:
            yield
        finally:
            self._tokens.pop(viewer, None)

    async def check(self) -> None:
        """A player's first device cannot be signed out, so most connections are asked about only once."""
        if not (watched := dict(self._tokens)):
            return
        revocable = await asyncio.to_thread(self._links.revocable, set(watched.values()))
        for viewer, token in watched.items():
            if token not in revocable:
                viewer.drop()
            if not revocable.get(token):
                self._tokens.pop(viewer, None)

    async def check_every(self, seconds: float) -> None:
        while True:
            await asyncio.sleep(seconds)
            with contextlib.suppress(StoreError):
                await self.check()
