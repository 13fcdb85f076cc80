"""Making tables, and finding one's way back to them."""

import asyncio
import contextlib
import secrets

from feltwork.chips import to_amount
from feltwork.errors import InputError, NotFoundError, StoreError
from feltwork.games import RandomChance, find_game
from feltwork.protocol import PrivateTableRequest, TableRequest, TableSummary
from feltwork.room.documents import from_row, private_table_id, to_row
from feltwork.room.limits import LimitError, Limits
from feltwork.room.open_tables import OpenTables
from feltwork.room.people import actor_for
from feltwork.store import Player, Store
from feltwork.table import Table, open_private_table, open_shared_table, rules_given, run


class Lobby:
    def __init__(self, store: Store, open_tables: OpenTables, limits: Limits) -> None:
        self._tables, self._open, self._limits = store.tables, open_tables, limits

    async def create(self, host: Player, request: TableRequest) -> str:
        """A shared table's id, which is all that anyone needs to come to it."""
        table = open_shared_table(secrets.token_hex(10), actor_for(host), request)
        hosted = [
            one for one in await self._load_all(host) if not one.private and one.host in (host.id, None)
        ]
        if len(hosted) >= self._limits.tables:
            raise LimitError(f"You have {len(hosted)} tables open. Close one that you no longer need.")
        await asyncio.to_thread(self._tables.create, to_row(table), host.id, private=False)
        return table.id

    async def private(self, owner: Player, request: PrivateTableRequest) -> str:
        """The id of the owner's table for these rules, made or changed to match the request."""
        game, actor = find_game(request.game), actor_for(owner)
        rules = game.read_rules(rules_given(request.rules), game.info.min_seats)
        table_id = private_table_id(owner.id, request.game, betting=game.least_stack(rules) > 0)
        try:
            table = await self._open.load(table_id, owner.id)
        except NotFoundError:
            table = open_private_table(table_id, actor, request.game, rules_given(request.rules))
            while None in table.seats:
                table = run(table, actor, f"bot {request.level or ''}", None, RandomChance()).table
            await asyncio.to_thread(self._tables.create, to_row(table), owner.id, private=True)
        if request.rules is not None and rules != table.rules:
            settings = " ".join(f"{name}={value}" for name, value in game.spell_rules(rules).items())
            await self._open.submit(table, actor, f"rules {settings}")
        if request.level and any(member.bot not in (None, request.level) for _, member in table.seated):
            await self._open.submit(table, actor, f"level {request.level}")
        return table_id

    async def tables_of(self, player: Player) -> list[TableSummary]:
        return [_summary(table, player) for table in await self._load_all(player)]

    async def announce_name(self, player: Player) -> None:
        """Tell the player's tables their new name. Where it is taken, the old one stays."""
        actor = actor_for(player)
        for table in await self._load_all(player):
            if any(member.id == actor.id and member.name != actor.name for _, member in table.seated):
                with contextlib.suppress(InputError):
                    await self._open.submit(table, actor, f"name {actor.name}")

    async def _load_all(self, player: Player) -> list[Table]:
        tables = []
        for row in await asyncio.to_thread(self._tables.of_player, player.id):
            with contextlib.suppress(StoreError):  # one damaged table must not hide the others
                tables.append(from_row(row))
        return [table for table in tables if not table.closed]


def _summary(table: Table, player: Player) -> TableSummary:
    member = table.member(player.id)
    plays_for_chips = table.game.least_stack(table.rules) > 0
    return TableSummary(
        id=table.id,
        game=table.game_name,
        title=table.game.info.title,
        names=tuple(seated.name for _, seated in table.seated),
        seats=len(table.seats),
        stack=to_amount(member.stack) if member and plays_for_chips else None,
        private=table.private,
    )
