"""The addresses by which people reach this server."""

import ipaddress
import socket
from urllib.parse import urlsplit

from msgspec import Struct

from feltwork.errors import InputError, quoted
from feltwork.protocol.links import is_loopback
from feltwork.tunnel import Tunnel

DEFAULT_PORT = 8021
ALL_ADDRESSES = "0.0.0.0"


class Site(Struct, frozen=True):
    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    public_url: str | None = None
    proxies: tuple[str, ...] = ()  # whose forwarded headers are believed
    tunnel: Tunnel | None = None  # while it is served, unless it has a public address of its own

    @property
    def public(self) -> str:
        """Its address on the internet, if it has one that works."""
        return self.public_url or (self.tunnel.url if self.tunnel else "")

    @property
    def loopback_only(self) -> bool:
        return not self.public and is_loopback(self.host)

    @property
    def url(self) -> str:
        """Where friends reach it, with no closing slash."""
        if self.public:
            return self.public
        return _http_url(lan_address() if self.host in (ALL_ADDRESSES, "::") else self.host, self.port)

    @property
    def local_url(self) -> str:
        return _http_url({ALL_ADDRESSES: "127.0.0.1", "::": "::1"}.get(self.host, self.host), self.port)


def checked_public_url(text: str) -> str:
    try:
        parts = urlsplit(text)
        sound = (
            parts.scheme in ("http", "https")
            and parts.hostname
            and parts.port != 0
            and parts.path in ("", "/")
        )
    except ValueError:
        sound = False
    if not sound:
        raise InputError(
            f"{quoted(text)} will not do as --public-url. Give one like https://cards.example.org"
        )
    return f"{parts.scheme}://{parts.netloc.lower()}"


def is_network_address(host: str) -> bool:
    """Whether it is a number, such as friends on the same network use, and not a name or loopback."""
    try:
        return not ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def lan_address() -> str:
    """This computer's address on its network, or loopback if it is on none."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a UDP socket sends nothing: it only asks which interface would be used.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return "127.0.0.1"
        return str(probe.getsockname()[0])


def _http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
