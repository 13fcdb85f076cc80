"""Poker nights, away from the table: blind structures, ledgers and playing again."""

from feltwork.calls.registry import Calls, Download, call
from feltwork.errors import InputError, quoted
from feltwork.protocol import TableLink
from feltwork.protocol.links import table_url
from feltwork.protocol.night import Structure
from feltwork.room.kept_structures import keep_structure, kept_structures
from feltwork.room.ledger_files import ledger_csv, ledger_text
from feltwork.table.new_table import MAX_BUY_IN
from feltwork.table.night import structure
from feltwork.table.night.structure_text import as_text, from_text
from feltwork.table.night_state import MAX_ENTRANTS


class Nights(Calls):
    @call("GET /api/structure", anyone=True)
    async def fitted(self, minutes: int = 120, seats: int = 6, stack: int = 1000) -> Structure:
        """Blind levels for a tournament of about this length."""
        if not (2 <= seats <= MAX_ENTRANTS and 1 <= stack * 100 <= MAX_BUY_IN):
            raise InputError(
                "No structure fits that table. "
                f"Give 2 to {MAX_ENTRANTS} seats, and a starting stack from 1 to {MAX_BUY_IN // 100:,}."
            )
        levels = structure.fitted(minutes, seats, stack)
        return Structure(f"{minutes} minutes, {seats} players", as_text(levels), levels)

    @call("POST /api/structure", anyone=True)
    async def written(self, text: str) -> Structure:
        levels = from_text(text)
        return Structure("", as_text(levels), levels)

    @call("GET /api/me/structures")
    async def structures(self) -> list[Structure]:
        """Those that the player has kept."""
        kept = await kept_structures(self.room.store, self.player.id)
        return [Structure(name, text, from_text(text)) for name, text in kept.items()]

    @call("POST /api/me/structures")
    async def keep(self, name: str, text: str | None, *, replace: bool = False) -> list[Structure]:
        """Keep a structure under a name or, with no text, forget it. See `WOULD_REPLACE`."""
        await keep_structure(self.room.store, self.player.id, name, text, replace=replace)
        return await self.structures()

    @call("GET /api/tables/{table}/ledger")
    async def ledger_file(self, table: str, format: str = "text") -> Download:
        if format not in ("text", "csv"):
            raise InputError(f"A ledger has no format called {quoted(format)}. Choose text or csv.")
        found = (await self.room.open_tables.load(table, self.player.id)).home
        if format == "csv":
            return Download([ledger_csv(found).encode()], "text/csv", "feltwork-ledger.csv")
        return Download([ledger_text(found).encode()], "text/plain")

    async def ledger(self, table: str, format: str) -> str:
        """As `text` for a group chat, or as `csv`, to be saved as UTF-8 with its line ends untouched."""
        return b"".join((await self.ledger_file(table, format)).pieces).decode()

    @call("POST /api/tables/{table}/again", status=201)
    async def play_again(self, table: str) -> TableLink:
        """The next night's table."""
        following = await self.room.lobby.play_again(await self.room.people.current(self.player), table)
        return TableLink(following, table_url(self.caller.url, following))
