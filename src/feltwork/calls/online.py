"""The public address. It is this computer that calls out, so its own player alone may ask."""

import asyncio
from typing import TYPE_CHECKING

from feltwork.calls.registry import Calls, call
from feltwork.errors import InputError
from feltwork.protocol.online import Online

if TYPE_CHECKING:
    from feltwork.tunnel import Tunnel


class OnlineCalls(Calls):
    @call("GET /api/online", queue=False)
    async def status(self) -> Online:
        tunnel = await self.caller.own_tunnel()
        return tunnel.status if tunnel else Online("unavailable")

    @call("POST /api/online")
    async def start(self, carrier: str) -> Online:
        """The face must show that carrier's notice first."""
        tunnel = await self._tunnel()
        tunnel.start(carrier)
        return tunnel.status

    @call("DELETE /api/online")
    async def stop(self) -> Online:
        tunnel = await self._tunnel()
        await asyncio.shield(tunnel.stop())  # this very request may have come through it
        return tunnel.status

    async def _tunnel(self) -> "Tunnel":
        if tunnel := await self.caller.own_tunnel():
            return tunnel
        raise InputError(
            "Only the player whose computer runs Feltwork can do that, and not with --public-url. Ask them.",
            "forbidden",
        )
