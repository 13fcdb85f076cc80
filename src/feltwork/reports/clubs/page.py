"""A club's own page: tonight's tables, the next date, the standings and the past nights."""

import asyncio
from zlib import crc32

from msgspec.structs import replace

from feltwork.clubs import seasons
from feltwork.clubs.club import Club, Night, Season
from feltwork.clubs.seasons import day_text
from feltwork.clubs.standings import nights_of, results_of
from feltwork.clubs.tables import title_of
from feltwork.games.narration import counted, listed
from feltwork.protocol.documents import (
    Block,
    Columns,
    Document,
    Entries,
    Entry,
    Link,
    Links,
    Paragraph,
    Section,
    Working,
    address,
)
from feltwork.reports.clubs import door
from feltwork.reports.clubs.inviting import invite_section
from feltwork.reports.clubs.night import excess_text
from feltwork.reports.clubs.standings import standings_section
from feltwork.reports.clubs.visit import Visit
from feltwork.reports.registry import Asked, Steps, report
from feltwork.store.threads import in_thread
from feltwork.table import Table

_NIGHTS_IN_VIEW = 5
_LOOK_SECONDS = 0.5
_USUAL_GAME = "holdem"


@report("club", "Club")
async def club_page(asked: Asked) -> Document:
    if asked.action.startswith("watch"):
        stored = await asked.room.clubs.as_stored(asked.values.get("id", ""))
        if _watch(stored) == asked.action:
            return Document("", poll=asked.action)
    visit = await Visit.of(asked)
    if visit.verb == "again":
        player = await asked.room.people.current(asked.player)
        table_id = await asked.room.lobby.play_again(player, visit.argument)
        return Document("", done=True, address=f"/t/{table_id}")
    news = await door.act(visit)
    club, chosen = visit.club, asked.values.get("season", "")
    season = seasons.find_season(club, chosen, club.today)
    invite = [await invite_section(visit)] if visit.verb == "invite" else []
    standings = await in_thread(standings_section, club, season)
    past = await in_thread(_past_nights, visit, season)
    blocks = [*invite, *await door.blocks(visit), await _tonight(visit), Columns([standings, *past])]
    blocks += [_runners_links(visit)] if visit.runs else []
    where = visit.to(season=chosen) if chosen else visit.to()
    return Document(
        club.name,
        blocks,
        _lead(club),
        _links(visit),
        where,
        news,
        focus="link" * bool(invite),
        poll=_poll(visit),
    )


def _poll(visit: Visit) -> str:
    """An answer with news has none, which ends the wait."""
    if door.is_waiting(visit):
        return "look"
    return _watch(visit.club) if visit.me and visit.verb not in ("look", "watch") else ""


def _watch(club: Club) -> str:
    """The action by which a member's page waits for someone to knock, or for a table to open or end."""
    tonight = [one.number for one in club.nights if one.is_open]
    return f"watch {crc32(repr((club.requests, tonight)).encode())}"


@report("club-online", "Club")
async def going_online(asked: Asked) -> Steps:
    """The action names a carrier. It ends at the club's link."""
    if asked.action and (tunnel := await asked.device.own_tunnel()):
        tunnel.start(asked.action)
        while tunnel.status.state == "opening" and not tunnel.status.consent_url:
            yield Working(tunnel.status.message)
            await asyncio.sleep(_LOOK_SECONDS)
    yield await club_page(replace(asked, action="invite"))


def _lead(club: Club) -> str:
    runners = [one.name for one in club.members if one.role == "runner"]
    people = counted(sum(one.role != "guest" for one in club.members), "member")
    return f"Run by {listed(runners)} · {people}" if runners else people


async def _tonight(visit: Visit) -> Section:
    club, tables = visit.club, await visit.asked.room.clubs.open_tables(visit.club)
    blocks: list[Block] = []
    if tables:
        counts = Paragraph("A night counts once its table is closed, or its tournament is over.", "quiet")
        blocks += [Entries("Open tables", [_table_entry(one) for one in tables]), counts]
    if club.next_day and club.next_day >= club.today:
        day = "today" if club.next_day == club.today else f"{club.next_day:%A} {day_text(club.next_day)}"
        blocks.append(Paragraph(", ".join(filter(None, (day, club.next_note))), lead="Next night:"))
    if club.trusts(visit.player):
        blocks.append(_ways_to_a_table(club, is_open=bool(tables)))
    return Section("Tonight", blocks or [Paragraph("No table is open.", "quiet")], name="tonight")


def _ways_to_a_table(club: Club, *, is_open: bool) -> Links:
    form = address("new-table", game=_USUAL_GAME, club=club.id)
    last = next((one.table for one in reversed(club.nights) if one.table), None)
    if is_open or last is None:
        return Links([Link("Set up a table…", form, name="table", primary=not is_open)])
    again = Link("Play again", action=f"again {last}", name="again", primary=True)
    return Links([again, Link("Set up a table…", form, name="table")])


def _table_entry(table: Table) -> Entry:
    names = ", ".join(member.name for _, member in table.seated)
    return Entry(f"/t/{table.id}", names or "Nobody is seated yet", title=title_of(table))


def _past_nights(visit: Visit, season: Season) -> list[Block]:
    """Those of the season, the latest first."""
    entries = [_night_entry(visit, night) for night in reversed(nights_of(visit.club, season))]
    if not entries:
        return []
    blocks: list[Block] = [Entries("Past nights", entries[:_NIGHTS_IN_VIEW])]
    if earlier := entries[_NIGHTS_IN_VIEW:]:
        blocks.append(
            Section(f"{len(earlier)} more", [Entries("Earlier nights", earlier)], "folded", "earlier")
        )
    return [Section("Past nights", blocks, name="nights")]


def _night_entry(visit: Visit, night: Night) -> Entry:
    results = results_of(visit.club, night)
    winners = [visit.club.member(one.member).name for one in results if one.place == 1 and not night.summed]
    notes = [
        night.title,
        counted(len({one.member for one in results}), "player"),
        f"won by {listed(winners)}" if 0 < len(winners) < 4 else "",
        excess_text(night) if night.counts else "not counted",
    ]
    title = day_text(night.day) if night.day else ""
    return Entry(visit.to("club-night", night=night.number), " · ".join(filter(None, notes)), title=title)


def _links(visit: Visit) -> list[Link]:
    links = [Link("Invite", action="invite"), Link("Members", visit.to("club-members"), name="members")]
    return [*links, Link("My link", visit.to("club-me"), name="mine")] if visit.me else links


def _runners_links(visit: Visit) -> Links:
    pages = {"results": "Add results", "settings": "Name and next date", "seasons": "Seasons"}
    return Links([Link(text, visit.to(f"club-{name}"), name=name) for name, text in pages.items()])
