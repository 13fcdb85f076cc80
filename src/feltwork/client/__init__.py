"""One way for the Python faces to reach a card room, whether it is in this process or far away."""

from feltwork.client.connect import connect
from feltwork.client.interface import (
    Client,
    ConnectionLostError,
    ConnectionState,
    StartServer,
    TableConnection,
)

__all__ = ["Client", "ConnectionLostError", "ConnectionState", "StartServer", "TableConnection", "connect"]
