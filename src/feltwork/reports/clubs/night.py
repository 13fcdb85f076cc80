"""One past night of a club."""

from msgspec.structs import replace

from feltwork.chips import Chips, format_amount, to_amount
from feltwork.clubs import nights
from feltwork.clubs.club import Night
from feltwork.clubs.seasons import day_text, read_day
from feltwork.clubs.standings import points, results_of
from feltwork.errors import InputError
from feltwork.games.narration import ordinal
from feltwork.protocol.documents import Block, Cell, Document, Form, Grid, Link, Paragraph, Section
from feltwork.protocol.forms import Field
from feltwork.reports.clubs.visit import Visit
from feltwork.reports.ledger import ledger_blocks, net_cell
from feltwork.reports.registry import Asked, report
from feltwork.table.worth import read_worth

WORTH = Field("worth", "A chip stood for", placeholder="Just a chip, or such as €0.05")


def excess_note(excess: Chips) -> list[Block]:
    total = format_amount(to_amount(excess), signed=True)
    return [Paragraph(f"These results do not add up: they come to {total}, and not to 0.", "wrong")] * bool(
        excess
    )


def excess_text(night: Night) -> str:
    return f"does not add up ({format_amount(to_amount(night.excess), signed=True)})" if night.excess else ""


@report("club-night", "A club's night")
async def past_night(asked: Asked) -> Document:
    visit = await Visit.of(asked)
    number = visit.number("night")
    if visit.club.night(number).is_open:
        raise InputError("That night is not over. Find its table on the club's page.")
    news = await _act(visit, number)
    club, night = visit.club, visit.club.night(number)
    rows = [
        (club.member(one.member).name, ordinal(one.place), str(points(one)), _net(night, one.net))
        for one in results_of(club, night)
    ]
    blocks: list[Block] = [] if night.counts else [Paragraph("This night does not count.", "note")]
    blocks += excess_note(night.excess)
    blocks.append(Section("Results", [Grid("Results", ("Player", "Place", "Points", "Net"), rows)]))
    if night.table:
        table = await asked.room.open_tables.load(night.table, None)
        blocks.append(Section("Ledger", ledger_blocks(replace(table, worth=night.worth))))
    day = night.day or club.today
    if visit.runs:
        strike = (
            Link("Do not count it", action="strike")
            if night.counts
            else Link("Count it again", action="count")
        )
        worth = replace(WORTH, value=night.worth.written if night.worth else "")
        fields = [Field("day", "Played on", day.isoformat()), worth]
        blocks.append(Form(fields, [Link("Save", action="save"), strike]))
    return visit.page(f"{night.title}, {day_text(day)}", blocks, news)


def _net(night: Night, net: Chips) -> Cell:
    return net_cell((night.worth.of if night.worth else format_amount)(to_amount(net), signed=True))


async def _act(visit: Visit, number: int) -> str:
    match visit.verb:
        case "strike":
            await visit.run(lambda club: nights.changed(club, club.night(number), counts=False))
            return "It is out of the standings."
        case "count":
            await visit.run(lambda club: nights.counted_again(club, club.night(number)))
            return "It is in the standings again."
        case "save":
            day, worth = visit.asked.read("day", "Played on", read_day), visit.read(WORTH, read_worth)
            await visit.run(lambda club: nights.changed(club, club.night(number), day=day, worth=worth))
            return "Saved."
    return ""
