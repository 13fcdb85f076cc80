"""How a player's own blackjack table is set up: spots, company, speed and counting."""

import asyncio
import json

from feltwork.coach.blackjack.plans import card
from feltwork.coach.workers import COUNTING
from feltwork.protocol import PrivateTableRequest
from feltwork.protocol.calls import Guide
from feltwork.protocol.practice import Setting
from feltwork.room.people import actor_for
from feltwork.room.room import Room
from feltwork.room.table_writes import WALLET_GAME
from feltwork.store import Player
from feltwork.table import Table
from feltwork.table.practice.form import settings, with_values
from feltwork.table.practice_state import Practice


class PracticeTable:
    def __init__(self, room: Room, player: Player) -> None:
        self._room, self._player = room, player

    async def settings(self) -> tuple[Setting, ...]:
        return settings((await self._table()).practice or Practice())

    async def set_up(self, values: dict[str, str]) -> tuple[Setting, ...]:
        command = f"practice {json.dumps(values)}"
        await self._room.open_tables.submit(await self._table(), actor_for(self._player), command)
        return await self.settings()

    async def card(self, values: dict[str, str]) -> Guide:
        table = await self._table()
        plan = with_values(table.practice or Practice(), values).plan
        return await asyncio.wrap_future(COUNTING.submit(card, table.coming_rules, plan)) if plan else ()

    async def _table(self) -> Table:
        table_id = await self._room.lobby.private(self._player, PrivateTableRequest(WALLET_GAME))
        return await self._room.open_tables.load(table_id, self._player.id)
