"""HTTP, the table's WebSocket, and the pages."""

from feltwork.server.app import create_app
from feltwork.server.site import Site

__all__ = ["Site", "create_app"]
