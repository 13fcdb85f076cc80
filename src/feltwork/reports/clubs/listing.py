"""A player's clubs, and the form that starts one."""

from feltwork.clubs import requests
from feltwork.clubs.club import Club
from feltwork.clubs.seasons import day_text
from feltwork.games.narration import counted
from feltwork.protocol.clubs import ClubSummary
from feltwork.protocol.documents import Block, Document, Entries, Entry, Form, Link, Paragraph, address
from feltwork.protocol.forms import Field
from feltwork.reports.clubs.visit import shown
from feltwork.reports.registry import Asked, report
from feltwork.table.user_text import clean_name, clean_title

_START = Link("Start the club", action="start", primary=True)
_ABOUT = "A club keeps the standings of a game that meets again and again. Nobody needs an account."


@report("clubs", "Clubs")
async def clubs(asked: Asked) -> Document:
    if asked.action == _START.action:
        title = asked.read("title", "The club's name", clean_title)
        runner = await asked.room.people.current(asked.player)
        if not runner.name:
            runner = await asked.room.rename(runner, asked.read("name", "Your name", clean_name))
        club_id = await asked.room.clubs.create(runner, title)
        return await shown(asked, address("club", id=club_id))
    mine = (summary(one, asked.player.id) for one in await asked.room.clubs.of_player(asked.player.id))
    entries = [Entry(address("club", id=one.id), one.about, title=one.name) for one in mine]
    fields = [Field("title", "The club's name", about="Such as Friday poker")]
    fields += [] if asked.player.name else [Field("name", "Your name")]
    blocks: list[Block] = [Entries("My clubs", entries)] if entries else []
    return Document("Clubs", [*blocks, Paragraph(_ABOUT), Form(fields, [_START])])


def summary(club: Club, player: str) -> ClubSummary:
    if club.once_held_by(player):
        about = "Another device has your place"
    elif any(requests.may_answer(club, player, one) for one in club.requests):
        about = "Someone waits for an answer"
    elif any(night.is_open and night.counts for night in club.nights):
        about = "A table is open"
    elif club.next_day and club.next_day >= club.today:
        about = f"Next on {day_text(club.next_day)}"
    else:
        about = counted(sum(bool(night.results) and night.counts for night in club.nights), "night")
    return ClubSummary(club.id, club.name, about)
