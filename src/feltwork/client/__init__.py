"""One way for the Python faces to reach a card room, whether it is in this process or on a server."""

from feltwork.client.connect import connect, without_code
from feltwork.client.interface import Client, StartServer
from feltwork.client.table_connection import ConnectionLostError, ConnectionState, TableConnection

__all__ = [
    "Client",
    "ConnectionLostError",
    "ConnectionState",
    "StartServer",
    "TableConnection",
    "connect",
    "without_code",
]
