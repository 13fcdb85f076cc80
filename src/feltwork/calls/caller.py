"""Who makes a call, and how they reached the room."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Literal, TypeAlias

from feltwork.room import Room
from feltwork.store import Player

if TYPE_CHECKING:
    from feltwork.tunnel import Tunnel

Allowance: TypeAlias = Literal["charts", "jobs", "new_players"]


class Caller(ABC):
    remote = False  # they came over the network, so the room's limits apply
    loopback_only = True
    token: str | None = None  # of their device; this computer's own player needs none in its own process

    def __init__(self, room: Room, player: Player | None) -> None:
        self.room, self.player = room, player

    @property
    @abstractmethod
    def url(self) -> str:
        """Where friends reach the room. It is empty while nothing serves it."""

    async def serve(self) -> str:
        """The `url`, once a server has been started if need be."""
        return self.url

    async def own_tunnel(self) -> "Tunnel | None":
        """The server's, if it has one and the caller is this computer's own player."""
        return None

    @abstractmethod
    def spend(self, allowance: Allowance) -> None:
        """Refuses a caller who has asked for too many such things."""
