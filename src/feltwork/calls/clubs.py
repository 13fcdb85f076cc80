"""Clubs. All else about one is done on its page, which is a report."""

from feltwork.calls.registry import Calls, Download, call
from feltwork.clubs.seasons import find_season
from feltwork.clubs.standings import Standings
from feltwork.clubs.standings_files import CSV_NAME, standings_csv, standings_text
from feltwork.errors import InputError, quoted
from feltwork.protocol import encode
from feltwork.protocol.clubs import ClubLink, ClubSummary
from feltwork.protocol.links import club_url
from feltwork.reports.clubs.listing import summary
from feltwork.store.threads import in_thread


class ClubCalls(Calls):
    @call("POST /api/clubs", status=201)
    async def create(self, name: str) -> ClubLink:
        """The player runs it."""
        server = await self.caller.serve()
        club_id = await self.room.clubs.create(await self.room.people.current(self.player), name)
        return ClubLink(club_id, club_url(server, club_id))

    @call("GET /api/me/clubs")
    async def mine(self) -> list[ClubSummary]:
        return [summary(club, self.player.id) for club in await self.room.clubs.of_player(self.player.id)]

    @call("GET /api/clubs/{club}/standings")
    async def standings(self, club: str, format: str = "json", season: str = "") -> Download:
        """Of the season that is named, or else of the last that has begun."""
        if format not in ("json", "csv", "text"):
            raise InputError(f"Standings have no format called {quoted(format)}. Choose json, csv or text.")
        found = await self.room.clubs.get(club)
        standings = await in_thread(Standings, found, find_season(found, season, found.today))
        if format == "csv":
            return Download([(await in_thread(standings_csv, standings)).encode()], "text/csv", CSV_NAME)
        if format == "text":
            return Download([(await in_thread(standings_text, standings)).encode()], "text/plain")
        return Download([encode(standings.lines)], "application/json")
