"""Creates tables, and lists a player's tables."""

import asyncio
import contextlib
import secrets

from feltwork.chips import to_amount
from feltwork.clubs.nights import opened_since
from feltwork.errors import DamagedError, InputError, LimitError, NotFoundError, StoreError
from feltwork.games import RandomChance, find_game
from feltwork.protocol import OWN_RULES, PrivateTableRequest, RuleValue, TableRequest, TableSummary
from feltwork.room.clubs import Clubs
from feltwork.room.formats import from_row, to_row
from feltwork.room.limits import Limits
from feltwork.room.open_tables import OpenTables
from feltwork.room.people import actor_for
from feltwork.room.rescue import replace_damaged, require_whole
from feltwork.room.table_writes import private_table_id
from feltwork.store import Player, Store
from feltwork.store.expiry import days_ago
from feltwork.store.schema import now
from feltwork.store.threads import to_writing_thread
from feltwork.table import Actor, Member, Table, open_private_table, open_shared_table, rules_given, run
from feltwork.table.ledger import ledger
from feltwork.table.new_table import with_private_tournament
from feltwork.table.next_night import can_play_again, next_night, require_can_play_again, with_next_table
from feltwork.table.people.waiting import out_of_line
from feltwork.table.policies import policy_of
from feltwork.table.settings import own_rules
from feltwork.table.state import name_is_taken

_CLOCKS_DIFFER = 60  # seconds
_MOST_DAYS_AHEAD = 28


class Lobby:
    def __init__(self, store: Store, open_tables: OpenTables, clubs: Clubs, limits: Limits) -> None:
        self._store, self._tables, self._open, self._limits = store, store.tables, open_tables, limits
        self._clubs = clubs

    async def create(self, host: Player, request: TableRequest) -> str:
        """A shared table's id, which is all that anyone needs to come to it."""
        table = open_shared_table(secrets.token_hex(10), actor_for(host), request)
        if request.tournament and request.tournament.starts_at is not None:
            require_start_ahead(request.tournament.starts_at)
        await self._require_room_for_a_table(host)
        if request.club is None:
            await to_writing_thread(self._tables.create, to_row(table), host.id, private=False)
        else:
            club = await self._clubs.get(request.club)
            club.require_trusted(host.id)
            await self._clubs.open_night(club, table, host)
        return table.id

    async def play_again(self, player: Player, table_id: str) -> str:
        """The id of the next night's table. All who ask get the same one."""
        await self._clubs.adopt_series()
        table = (await self._open.load(table_id, player.id)).home
        if not await self._is_of_its_club(player, table):
            if table.next_table and not can_play_again(table, player.id):
                return table.next_table
            require_can_play_again(table, player.id)
        if table.next_table is None:
            await self._require_room_for_a_table(player)
        club = await self._clubs.at(table, player)
        if table.next_table is None:
            next_id = opened_since(club, table.id) or secrets.token_hex(10)
            await self._open.amend(table, lambda latest: with_next_table(latest, actor_for(player), next_id))
        table = await self._open.load(table.id, player.id)
        if not club.night_at(str(table.next_table)):
            # Made after the old table names it, so that a crash between the two is mended by asking again.
            await self._clubs.open_night(club, next_night(table), player)
        return str(table.next_table)

    async def _is_of_its_club(self, player: Player, table: Table) -> bool:
        """One who has joined since that night, or has come back on another device, may play again too."""
        if table.club is None or not table.night_is_over:
            return False
        return (await self._clubs.get(table.club.id)).trusts(player.id)

    async def _require_room_for_a_table(self, host: Player) -> None:
        """Old tables are kept, but do not count: or a regular would one day be refused for good."""
        days, changed = self._limits.keep_days, await asyncio.to_thread(self._tables.last_changed, host.id)
        recent = {table_id for table_id, moment in changed.items() if moment >= days_ago(days)}
        if len(recent) >= self._limits.kept_tables:
            raise LimitError(
                f"You have been at {len(recent)} tables lately, which is the limit. Use one that is open, "
                f"or wait: a table counts until it has had no move for {days} days."
            )
        hosted = [
            one for one in await self._load_all(host) if one.id in recent and one.host in (host.id, None)
        ]
        if len(hosted) >= self._limits.tables:
            raise LimitError(f"You have {len(hosted)} tables open. Close one that you no longer need.")

    async def private(self, owner: Player, request: PrivateTableRequest) -> str:
        """The id of the owner's table for these rules, made or changed to match the request.

        A round that is not over there is kept as it is, and new rules begin with the next.
        """
        game, actor = find_game(request.game), actor_for(owner)
        tournament = request.tournament or request.many_tables
        given = (
            await self._own_rules(owner, request.game)
            if request.rules == OWN_RULES
            else rules_given(request.rules)
        )
        rules = game.read_rules(given, game.info.min_seats)
        table_id = private_table_id(owner.id, request.game, betting=game.least_stack(rules) > 0)
        table_id += ("-field" if request.many_tables else "-tournament") if tournament else ""
        try:
            table = await self._open.load(table_id, owner.id)
            if table.is_roster:
                await asyncio.to_thread(require_whole, self._store, table)
        except (NotFoundError, DamagedError) as error:
            table = open_private_table(table_id, actor, request.game, given)
            table = with_private_tournament(table, many_tables=request.many_tables) if tournament else table
            while None in table.seats:
                table = run(table, actor, f"bot {request.level or ''}", None, RandomChance()).table
            if isinstance(error, DamagedError):
                await to_writing_thread(replace_damaged, self._store, owner.id, table)
                table = await self._open.load(table_id, owner.id)
            else:
                await to_writing_thread(self._tables.create, to_row(table), owner.id, private=True)
        if request.rules is not None and not tournament and rules != table.coming_rules:
            # A preset comes first, so that a rule which is not spelled goes back to its default.
            spelled = {"preset": game.info.presets[0].name} | game.spell_rules(rules)
            settings = " ".join(f"{name}={value}" for name, value in spelled.items())
            await self._open.submit(table, actor, f"rules {settings}")
        if request.level and any(member.bot not in (None, request.level) for _, member in table.seated):
            await self._open.submit(table, actor, f"level {request.level}")
        if tournament:
            with contextlib.suppress(InputError):  # the last one may not be over
                await self._open.submit(table, actor, "start")
        return table_id

    async def tables_of(self, player: Player, *, closed: bool = False) -> list[TableSummary]:
        """The open ones and, if asked for, the closed ones too."""
        tables = await self._load_all(player, closed=closed)
        changed = await asyncio.to_thread(self._tables.last_changed, player.id)
        return [_summary(table, player, changed.get(table.id)) for table in tables]

    async def announce_name(self, player: Player) -> None:
        """Tell the player's tables their new name. Where it is taken, the old one stays."""
        actor = actor_for(player)
        for table in await self._load_all(player):
            if _other_name(table, actor):
                with contextlib.suppress(InputError):
                    await self._open.submit(table, actor, f"name {actor.name}")

    async def name_notice(self, player: Player) -> str:
        """Where the player's name is someone else's, in words. Empty if that is nowhere."""
        actor = actor_for(player)
        sentences = [
            f"Someone at your {table.game.info.title.lower()} table is called {actor.name}, "
            f"so you are still {old} there."
            for table in await self._load_all(player)
            if (old := _other_name(table, actor)) and name_is_taken(out_of_line(table, actor.id), actor)
        ]
        return " ".join(dict.fromkeys(sentences))  # a game's tables against the computer have the same names

    async def _own_rules(self, owner: Player, game: str) -> dict[str, RuleValue]:
        for table in await self.tables_of(owner):
            if table.game == game and table.own_rules:
                return table.own_rules
        raise InputError("You have no rules of your own yet. Choose a preset, and change what you like.")

    async def _load_all(self, player: Player, *, closed: bool = False) -> list[Table]:
        tables = await asyncio.to_thread(tables_of, self._store, player.id)
        return [table for table in tables if closed or not _is_put_away(table)]


def require_start_ahead(starts_at: int) -> None:
    """It must come before an unused table expires."""
    if not now() - _CLOCKS_DIFFER <= starts_at <= now() + _MOST_DAYS_AHEAD * 24 * 3600:
        raise InputError(f"That start is out of range. Give a time in the next {_MOST_DAYS_AHEAD} days.")


def tables_of(store: Store, player_id: str) -> list[Table]:
    """The last played first. It blocks."""
    tables = []
    for row in store.tables.of_player(player_id):
        with contextlib.suppress(StoreError):  # one damaged table must not hide the others
            tables.append(from_row(row))
    return tables


def _other_name(table: Table, actor: Actor) -> str | None:
    """What someone who sits or waits here is called, if that is not their name."""
    here: list[Member | Actor] = [*(member for _, member in table.seated), *table.waiting]
    name = next((one.name for one in here if one.id == actor.id), None)
    return None if name == actor.name else name


def _is_put_away(table: Table) -> bool:
    """A finished tournament stays open for its chat, but is listed as closed once it has a successor."""
    return table.closed or table.next_table is not None


def _summary(table: Table, player: Player, last_changed: int | None) -> TableSummary:
    member, own = table.member(player.id), own_rules(table)
    staked, tournament = table.staked_by(player.id), policy_of(table).view(table)
    return TableSummary(
        id=table.id,
        game=table.game_name,
        title=table.mix.title or table.game.info.title,
        names=tuple(seated.name for _, seated in table.seated),
        seats=len(table.seats),
        stack=to_amount(member.stack - staked) if member and table.game.least_stack(table.rules) else None,
        private=table.private,
        staked=to_amount(staked),
        closed=_is_put_away(table),
        ledger=ledger(table) if _is_put_away(table) else (),
        own_rules=None if own is None else table.game.spell_rules(own),
        tournament=tournament.state if tournament else None,
        night=table.night,
        next_table=table.next_table,
        can_play_again=table.next_table is None and can_play_again(table, player.id),
        ended_at=(table.ended_at or last_changed) if table.night_is_over and not table.private else None,
    )
