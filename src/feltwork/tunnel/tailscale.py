"""Tailscale Funnel, under the host's own account. Its name stays the same."""

import re

import httpx

from feltwork.tunnel.carrier import Carrier, NeedsConsent, Tell, named
from feltwork.tunnel.program import Program

_CURES = {
    "logged out|NeedsLogin|tailscale is stopped": "Tailscale is not signed in. Run: tailscale up",
    "failed to connect to local": "Tailscale is not running. Start its app or its service, and try again.",
    "access denied": "Tailscale does not let you open a funnel. Run: sudo tailscale set --operator=$USER",
    "already exists|already serving": (
        "Tailscale serves something else on port 443. Stop that, or run: tailscale serve reset"
    ),
    "not enabled|not available": (
        "Funnel is not enabled on your tailnet. Allow HTTPS and Funnel in Tailscale's admin console."
    ),
}


class Tailscale(Carrier):
    name = "tailscale"
    title = "Tailscale"
    program = "tailscale"
    source = "Get it from tailscale.com/download."
    notice = "Tailscale will carry the traffic. It cannot read it: the encryption ends on this computer."
    patience_seconds = 660  # a new name may take ten minutes to be known
    cures = _CURES

    def arguments(self, port: int) -> list[str]:
        return ["funnel", str(port)]

    async def follow(self, program: Program, http: httpx.AsyncClient, tell: Tell) -> None:
        is_available = False
        async for line in program.lines():
            is_available |= line.startswith("Available on the internet")
            if link := re.match(r"https://([^/\s]+)\S*", line):
                tell(named(link[1]) if is_available else NeedsConsent(link[0]))
                is_available = False
