"""A club's own page: tonight's tables, the next date, the standings and the past nights."""

from datetime import date

from feltwork.clubs import seasons
from feltwork.clubs.club import Night, Season
from feltwork.clubs.seasons import day_text
from feltwork.clubs.standings import results_of
from feltwork.clubs.tables import title_of
from feltwork.games.narration import counted, listed
from feltwork.protocol.documents import (
    Block,
    Document,
    Entries,
    Entry,
    Link,
    Links,
    Paragraph,
    Section,
    address,
)
from feltwork.protocol.links import club_url
from feltwork.reports.clubs import door
from feltwork.reports.clubs.night import excess_text
from feltwork.reports.clubs.standings import standings_section
from feltwork.reports.clubs.visit import Visit
from feltwork.reports.registry import Asked, report
from feltwork.store.threads import in_thread
from feltwork.table import Table

_NIGHTS_IN_VIEW = 5
_USUAL_GAME = "holdem"


@report("club", "Club")
async def club_page(asked: Asked) -> Document:
    visit = await Visit.of(asked)
    if visit.verb == "again":
        table_id = await asked.room.lobby.play_again(
            await asked.room.people.current(asked.player), visit.argument
        )
        return Document("", done=True, address=f"/t/{table_id}")
    news = await door.act(visit)
    club, chosen = visit.club, asked.values.get("season", "")
    season = seasons.find_season(club, chosen, date.today())
    blocks = [
        *await door.blocks(visit),
        await _tonight(visit),
        await in_thread(standings_section, club, season),
        *_past_nights(
            visit, [one for one in club.nights if not one.is_open and (one.results or not one.counts)], season
        ),
        _more(visit),
    ]
    runners = [one.name for one in club.members if one.role == "runner"]
    people = counted(sum(one.role != "guest" for one in club.members), "member")
    lead = f"Run by {listed(runners)} · {people}" if runners else people
    if visit.verb == "invite":
        link = club_url(await asked.device.serve(), club.id)
        copy = Link("Copy the link", name="copy-link", content=link, primary=True)
        about = Paragraph(
            "Whoever has it sees this page, can come to the club's tables, and can ask to join.", "quiet"
        )
        blocks.insert(0, Section("The club's link", [Paragraph(link), about, Links([copy])], name="link"))
    return Document(
        club.name,
        blocks,
        lead,
        address=visit.to(**{"season": chosen} if chosen else {}),
        news=news,
        focus="link" * (visit.verb == "invite"),
    )


async def _tonight(visit: Visit) -> Section:
    club = visit.club
    tables = await visit.asked.room.clubs.open_tables(club)
    entries = [_table_entry(one) for one in tables if (night := club.night_at(one.id)) and night.counts]
    blocks: list[Block] = [Entries("Open tables", entries)] if entries else []
    if club.next_day and club.next_day >= date.today():
        day = "today" if club.next_day == date.today() else f"{club.next_day:%A} {day_text(club.next_day)}"
        blocks.append(Paragraph(", ".join(filter(None, (day, club.next_note))), lead="Next night:"))
    if entries:
        blocks.append(
            Paragraph("A night counts once its table is closed, or its tournament is over.", "quiet")
        )
    if club.trusts(visit.player):
        last = next((one for one in reversed(club.nights) if one.table and one.results), None)
        again = (
            [Link("Play again", action=f"again {last.table}", name="again", primary=True)]
            if last and not entries
            else []
        )
        form = address("new-table", game=_USUAL_GAME, club=club.id)
        blocks.append(
            Links([*again, Link("Set up a table…", form, name="table", primary=not (again or entries))])
        )
    return Section("Tonight", blocks or [Paragraph("No table is open.", "quiet")], name="tonight")


def _table_entry(table: Table) -> Entry:
    names = ", ".join(member.name for _, member in table.seated)
    return Entry(f"/t/{table.id}", names or "Nobody is seated yet", title=title_of(table))


def _past_nights(visit: Visit, nights: list[Night], season: Season) -> list[Block]:
    """Those of the season, the latest first."""
    within = [one for one in nights if one.day and season.first <= one.day <= season.last]
    entries = [_night_entry(visit, one) for one in sorted(within, key=lambda one: one.day or date.min)][::-1]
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


def _more(visit: Visit) -> Links:
    links = [Link("Members", visit.to("club-members"), name="members"), Link("Invite", action="invite")]
    if visit.me:
        links.append(Link("My link", visit.to("club-me"), name="mine"))
    if visit.runs:
        links += [
            Link("Add results", visit.to("club-results"), name="results"),
            Link("Name and next date", visit.to("club-settings"), name="settings"),
            Link("Seasons", visit.to("club-seasons"), name="seasons"),
        ]
    return Links(links)
