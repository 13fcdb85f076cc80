"""A public HTTPS address for a server on this computer, through another program and its maker's service."""

from feltwork.tunnel.keeper import Tunnel

__all__ = ["Tunnel"]
