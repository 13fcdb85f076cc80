"""Games and tables: what there is to play, and where."""

from feltwork.calls.registry import Calls, call
from feltwork.games import GAMES, find_game
from feltwork.games.catalog import rules_in_words
from feltwork.protocol import GameInfo, PrivateTableRequest, RuleValue, TableLink, TableRequest, TableSummary
from feltwork.protocol.calls import RulesInWords
from feltwork.protocol.links import table_url


class Tables(Calls):
    @call("GET /api/games", anyone=True)
    async def games(self) -> list[GameInfo]:
        return [game.info for game in GAMES.values()]

    @call("GET /api/games/{game}/rules", anyone=True, rules_in_query=dict)
    async def rules_in_words(self, game: str, rules: dict[str, RuleValue]) -> RulesInWords:
        """The rules checked and spelled out, with how to play under them."""
        return rules_in_words(find_game(game), rules)

    @call("POST /api/tables", status=201)
    async def create_table(self, request: TableRequest) -> TableLink:
        """A table for friends, with the player as its host, not yet seated."""
        server = await self.caller.serve()  # first, so that its failure leaves no table behind
        table_id = await self.room.lobby.create(self.player, request)
        return TableLink(table_id, table_url(server, table_id))

    @call("GET /api/me/tables")
    async def tables(self, *, closed: bool = False) -> list[TableSummary]:
        """Those that the player has been at. With `closed`, also those that their host has closed."""
        return await self.room.lobby.tables_of(self.player, closed=closed)

    @call("POST /api/me/tables")
    async def private_table_link(self, request: PrivateTableRequest) -> TableLink:
        table_id = await self.room.lobby.private(self.player, request)
        return TableLink(table_id, table_url(self.caller.url, table_id))

    async def private_table(self, request: PrivateTableRequest) -> str:
        """The id of the player's lasting table for blackjack alone, or for poker against the computer."""
        return (await self.private_table_link(request)).id
