"""Which carrier to use."""

from feltwork.errors import InputError, quoted
from feltwork.tunnel.carrier import Carrier
from feltwork.tunnel.cloudflare import Cloudflare
from feltwork.tunnel.ssh import Ssh
from feltwork.tunnel.tailscale import Tailscale

_BEST_FIRST = (Tailscale, Cloudflare, Ssh)


def usable_carriers() -> list[Carrier]:
    """Those that are installed, or else ssh, whose failure says how to get it."""
    carriers: list[Carrier] = [kind() for kind in _BEST_FIRST]
    return [one for one in carriers if one.is_installed] or [Ssh()]


def carrier_called(name: str) -> Carrier:
    """With no name, the best that is installed."""
    if not name:
        return usable_carriers()[0]
    for kind in _BEST_FIRST:
        if kind.name == name.lower():
            return kind()
    raise InputError(f"There is no carrier called {quoted(name)}. Choose tailscale, cloudflare or ssh.")
