"""A Cloudflare quick tunnel. It needs no account, and has a new name each time."""

import asyncio
import contextlib
import socket

import httpx

from feltwork.tunnel.carrier import Carrier, Tell, named
from feltwork.tunnel.program import Program

_POLL_SECONDS = 0.25
_CURES = {
    "429 Too Many|error code: 1015": (
        "Cloudflare has had too many requests for tunnels from your network. Wait a few minutes."
    ),
    "failed to request quick tunnel": (
        "cloudflared cannot reach Cloudflare. Check your internet connection, and try again."
    ),
    "flag provided but not defined": "This cloudflared is too old. Install a newer one.",
    "unable to establish connection": (
        "cloudflared cannot connect. Let it out through port 7844, or try another carrier."
    ),
}


class Cloudflare(Carrier):
    name = "cloudflare"
    title = "Cloudflare"
    program = "cloudflared"
    source = "Get it from github.com/cloudflare/cloudflared."
    notice = "Cloudflare will carry the traffic, and can read it, cards and chat included."
    settling_seconds = 20  # a router that is asked too early says "no such name" for half an hour
    cures = _CURES

    def arguments(self, port: int) -> list[str]:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._metrics = f"127.0.0.1:{free.getsockname()[1]}"
        # Left to itself it uses UDP, which many networks block.
        manner = ["--no-autoupdate", "--protocol", "http2", "--grace-period", "1s"]
        return ["tunnel", *manner, "--metrics", self._metrics, "--url", f"http://127.0.0.1:{port}"]

    async def follow(self, program: Program, http: httpx.AsyncClient, tell: Tell) -> None:
        """Its log shows a link before it has connected, and another when it fails. Its metrics do not."""
        async with asyncio.TaskGroup() as tasks:
            asking = tasks.create_task(self._ask_for_name(http, tell))
            async for _ in program.lines():
                continue
            asking.cancel()

    async def _ask_for_name(self, http: httpx.AsyncClient, tell: Tell) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            with contextlib.suppress(httpx.HTTPError, ValueError):
                (await http.get(f"http://{self._metrics}/ready")).raise_for_status()
                if host := (await http.get(f"http://{self._metrics}/quicktunnel")).json().get("hostname"):
                    return tell(named(host))
