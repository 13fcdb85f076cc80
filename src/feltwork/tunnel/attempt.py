"""One run of a carrier's program, with a watch on whether its address leads here."""

import asyncio
import contextlib
import ssl
from typing import Protocol

import httpx

from feltwork.tunnel.carrier import Carrier, Named, NeedsConsent, TunnelError
from feltwork.tunnel.program import running

CHECK_SECONDS = 20.0  # between looks at an address that works
RECHECK_SECONDS = 2.0  # and at one that does not
_ANSWER_SECONDS = 10


class Progress(Protocol):
    def needs_consent(self, url: str) -> None: ...

    def expects(self, url: str) -> None: ...

    def works(self, url: str) -> None: ...

    def falters(self) -> None: ...


class Attempt:
    def __init__(self, carrier: Carrier, store_id: str, progress: Progress) -> None:
        self._carrier, self._store_id, self._progress = carrier, store_id, progress
        self._url = self._proven = ""

    async def run(self, port: int) -> str:
        """Returns why it ended, with the cure."""
        try:
            await self._run([self._carrier.path(), *self._carrier.arguments(port)])
        except* TunnelError as errors:
            cause = _first(errors)
        except* OSError as errors:
            cause = f"Cannot start {self._carrier.program}: {_first(errors)}. Mend that, and try again."
        return cause

    async def _run(self, command: list[str]) -> None:
        trust = await asyncio.to_thread(ssl.create_default_context)
        async with (
            httpx.AsyncClient(timeout=_ANSWER_SECONDS, trust_env=False, verify=trust) as self._http,
            running(command) as self._program,
            asyncio.TaskGroup() as self._tasks,
        ):
            self._watching = self._tasks.create_task(self._wait_for_a_name())
            await self._carrier.follow(self._program, self._http, self._hear)
            raise TunnelError(self._carrier.why_it_ended(self._program.last_lines))

    def _hear(self, news: Named | NeedsConsent) -> None:
        if isinstance(news, NeedsConsent):
            if not self._url:
                self._progress.needs_consent(news.url)
        elif (url := f"https://{news.host}") != self._url:
            self._url = url
            self._progress.expects(url)
            self._watching.cancel()
            self._watching = self._tasks.create_task(self._watch(url))

    async def _wait_for_a_name(self) -> None:
        await asyncio.sleep(self._carrier.patience_seconds)
        raise TunnelError(
            f"{self._carrier.title} gave no address in time. Check your internet connection and your "
            "firewall, or try another carrier."
        )

    async def _watch(self, url: str) -> None:
        """A program that has lost its connection may mend it and keep its name, so it is given time."""
        await asyncio.sleep(self._carrier.settling_seconds)
        try:
            while True:
                async with asyncio.timeout(self._carrier.patience_seconds):
                    while not await self._leads_here(url):
                        self._progress.falters()
                        await asyncio.sleep(RECHECK_SECONDS)
                self._progress.works(url)
                await asyncio.sleep(CHECK_SECONDS)
        except TimeoutError:
            raise TunnelError(
                f"The address from {self._carrier.title} does not answer. Check that nothing on your "
                "network blocks it, or try another carrier."
            ) from None

    async def _leads_here(self, url: str) -> bool:
        with contextlib.suppress(httpx.HTTPError, httpx.InvalidURL, ValueError):
            answer = await self._http.get(f"{url}/api/server")
            if answer.status_code == httpx.codes.TOO_MANY_REQUESTS:  # else a guest could pause every table
                return url == self._proven
            match answer.json():
                case {"store": self._store_id}:
                    self._proven = url
                    return True
        return False


def _first(error: BaseException) -> str:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else str(error)
