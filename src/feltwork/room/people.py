"""Players, their names, and the links that move them to another device."""

import asyncio

from feltwork.errors import NotFoundError, UnknownPlayerError
from feltwork.protocol import Me
from feltwork.room.table_writes import private_table_id
from feltwork.store import Player, Store
from feltwork.store.threads import to_writing_thread
from feltwork.table import Actor, clean_name

CODE_SECONDS = 600
_UNNAMED = "Player"


def actor_for(player: Player) -> Actor:
    return Actor(player.id, player.name or _UNNAMED)


def describe(player: Player, notice: str = "") -> Me:
    return Me(
        player.id, player.name or _UNNAMED, private_table_id(player.id), player.name is not None, notice
    )


class People:
    def __init__(self, store: Store) -> None:
        self._players = store.players

    async def create(self, name: str | None) -> tuple[Player, str]:
        """A new player and their token."""
        return await to_writing_thread(self._players.create, None if name is None else clean_name(name))

    async def local(self) -> Player:
        return await asyncio.to_thread(self._players.local)

    async def with_token(self, token: str | None) -> Player:
        player = await asyncio.to_thread(self._players.with_token, token) if token else None
        if player is None:
            raise UnknownPlayerError("This server does not know you yet. Start from its home page.")
        return player

    async def current(self, player: Player) -> Player:
        return await asyncio.to_thread(self._players.get, player.id) or player

    async def rename(self, player: Player, name: str) -> Player:
        cleaned = clean_name(name)
        await to_writing_thread(self._players.rename, player.id, cleaned)
        return Player(player.id, cleaned)

    async def issue_code(self, player: Player) -> str:
        return await to_writing_thread(self._players.issue_code, player.id, CODE_SECONDS)

    async def redeem_code(self, code: str) -> tuple[Player, str]:
        token = await to_writing_thread(self._players.redeem_code, code)
        if token is None:
            raise NotFoundError("That link has been used, or has expired. Make a new one.", "bad_code")
        return await self.with_token(token), token
