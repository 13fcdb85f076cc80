"""The forms for a club's name, its next date and its seasons."""

from datetime import date
from typing import cast

from msgspec.structs import replace

from feltwork.clubs import seasons
from feltwork.clubs.club import Scoring, Season
from feltwork.clubs.seasons import read_day, span_text
from feltwork.errors import InputError, quoted
from feltwork.protocol.documents import Block, Columns, Document, Entries, Entry, Form, Link, Section
from feltwork.protocol.forms import Choice, Field
from feltwork.reports.clubs.standings import POINTS_RULE
from feltwork.reports.clubs.visit import Visit
from feltwork.reports.registry import Asked, report
from feltwork.table.user_text import clean_chat, clean_title

_SAVE = Link("Save", action="save", primary=True)
_SCORINGS = {"net": "Net", "points": "Points"}


@report("club-settings", "Name and next date")
async def settings(asked: Asked) -> Document:
    visit = await Visit.of(asked)
    visit.club.require_runner(visit.player)
    club = visit.club
    coming = club.next_day.isoformat() if club.next_day and club.next_day >= club.today else ""
    title = Field("title", "The club's name", club.name)
    day = Field("day", "Next night", coming, placeholder=club.today.isoformat())
    note = Field("note", "When and where", club.next_note, placeholder="20:00, Berlin time")
    if visit.verb != _SAVE.action:
        return visit.page("Name and next date", [Form([title, day, note], [_SAVE])])
    name, next_day = visit.read(title, clean_title), visit.read(day, lambda text: _next_day(text, club.today))
    next_note = visit.read(note, lambda text: text.strip() and clean_chat(text))
    await visit.run(lambda club: replace(club, name=name, next_day=next_day, next_note=next_note))
    return await visit.back("Saved.")


def _next_day(text: str, today: date) -> date | None:
    if not text.strip():
        return None
    if (day := read_day(text)) < today:
        raise InputError(f"{quoted(text)} is past. Give today or a later day, or leave it empty.")
    return day


@report("club-seasons", "Seasons")
async def season_form(asked: Asked) -> Document:
    """With `season` in its address, it changes that one."""
    visit = await Visit.of(asked)
    visit.club.require_runner(visit.player)
    old = next((one for one in visit.club.seasons if one.name == asked.values.get("season")), Season(""))
    name = Field("name", "Name", old.name, placeholder=str(visit.club.today.year))
    first = Field("first", "First day", _written(old.first), placeholder="From the start")
    last = Field("last", "Last day", _written(old.last), placeholder="No end")
    choices = [Choice(*one) for one in _SCORINGS.items()]
    scoring = Field("scoring", "Scored by", old.scoring, choices, "radio", f"Points: {POINTS_RULE.lower()}")
    if visit.verb == _SAVE.action:
        season = Season(
            visit.read(name, clean_title),
            visit.read(first, lambda text: read_day(text) if text.strip() else date.min),
            visit.read(last, lambda text: read_day(text) if text.strip() else date.max),
            asked.read(scoring.name, scoring.label, _scoring, "net"),
        )
        await visit.run(lambda club: seasons.with_season(seasons.without_season(club, old.name), season))
        return await visit.back("The season is saved.", season=season.name)
    if visit.verb == "delete":
        await visit.run(lambda club: seasons.without_season(club, old.name))
        return await visit.back("The season is deleted. Its nights stay.")
    fields: list[Block] = [name, Columns([first, last]), scoring]
    delete = Link("Delete it", action="delete", confirm=f"Delete the season {old.name}? Its nights stay.")
    if old.name:
        return visit.page(old.name, [Form(fields, [_SAVE, delete])])
    entries = [
        Entry(
            visit.to("club-seasons", season=one.name),
            f"{_SCORINGS[one.scoring]} {span_text(one)}",
            title=one.name,
        )
        for one in visit.club.seasons
    ]
    listing: list[Block] = [Section("", [Entries("Seasons", entries)])] if entries else []
    return visit.page("Seasons", [*listing, Section("A new season", [Form(fields, [_SAVE])])])


def _written(day: date) -> str:
    return "" if day in (date.min, date.max) else day.isoformat()


def _scoring(text: str) -> Scoring:
    if text not in _SCORINGS:
        raise InputError(f"{quoted(text)} is no way of scoring. Choose net or points.")
    return cast(Scoring, text)
