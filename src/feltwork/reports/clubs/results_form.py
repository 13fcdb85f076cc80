"""The form that adds a night from elsewhere: typed in, or read from a ledger of Poker Now's."""

from feltwork.chips import format_amount, to_amount
from feltwork.clubs import nights
from feltwork.clubs.club import Club
from feltwork.clubs.poker_now import Ledger, read_ledger
from feltwork.clubs.seasons import day_text, read_day
from feltwork.clubs.typed_results import read_currency, read_results
from feltwork.errors import Field as Blamed
from feltwork.errors import InputError, blaming
from feltwork.files import decode_text
from feltwork.protocol.documents import Block, Document, Form, Grid, Link, Paragraph, Section
from feltwork.protocol.forms import NO, YES, Choice, Field
from feltwork.reports.clubs.night import excess_note, worth_field, worth_given
from feltwork.reports.clubs.visit import Visit
from feltwork.reports.registry import Asked, report
from feltwork.store.threads import in_thread
from feltwork.table.user_text import clean_title

_ADD = Link("Add the night", action="add", primary=True)
_SOURCES = (Choice("typed", "Typed in"), Choice("ledger", "Poker Now ledger"))
_HOW_TO_TYPE = (
    "A name and a net on each line. Places go by net, unless each line starts with one: 1. Ada +120"
)
_CENTS = "Poker Now writes 2.50 as 250 if the game used cents."


@report("club-results", "Add results")
async def add_results(asked: Asked) -> Document:
    visit, values = await Visit.of(asked), asked.values
    visit.club.require_runner(visit.player)
    if visit.verb == _ADD.action:
        await _add(visit)
        return await visit.back("The night is added.", "club-night", night=len(visit.club.nights))
    typed: list[Block] = [
        Field(
            "results",
            "Results",
            values.get("results", ""),
            kind="lines",
            about=_HOW_TO_TYPE,
            placeholder="Ada +120",
        )
    ]
    ledger: list[Block] = [
        Field("file", "The ledger, as CSV", values.get("file", ""), kind="file", live=True),
        Field(
            "cents",
            "Its amounts are in cents",
            values.get("cents", NO),
            kind="switch",
            about=_CENTS,
            live=True,
        ),
        *(_preview(visit.club, await _ledger(asked)) if values.get("file") else ()),
    ]
    fields: list[Block] = [
        Field("source", "From", values.get("source", "typed"), _SOURCES, "radio"),
        Section("", typed, "plain", needs={"source": ["typed"]}),
        Section("", ledger, "plain", needs={"source": ["ledger"]}),
        Field("day", "Played on", values.get("day", ""), placeholder="Today, or as the ledger says"),
        Field("title", "What was played", values.get("title", ""), placeholder="Played elsewhere"),
        worth_field(values.get("worth", "")),
    ]
    return visit.page("Add results", [Form(fields, [_ADD])])


def _preview(club: Club, ledger: Ledger) -> list[Block]:
    entries = sorted(ledger.entries, key=lambda one: -one.net)
    rows = [(one.name, format_amount(to_amount(one.net), signed=True)) for one in entries]
    began = (
        [Paragraph(f"It began on {day_text(club.day_at(ledger.began))}.", "quiet")] if ledger.began else []
    )
    return [
        *excess_note(sum(one.net for one in entries)),
        Grid("As it was read", ("Player", "Net"), rows),
        *began,
    ]


async def _ledger(asked: Asked) -> Ledger:
    with blaming(Blamed("file", "The ledger")):
        if not (data := asked.file("file")):
            raise InputError("There is none. Choose the CSV file that Poker Now gave you.")
        text = await in_thread(decode_text, data, "That file")
        return await in_thread(read_ledger, text, in_cents=asked.values.get("cents") == YES)


async def _add(visit: Visit) -> None:
    asked, worth = visit.asked, worth_given(visit.asked)
    if asked.values.get("source") == "ledger":
        usual, ledger = "Poker Now", await _ledger(asked)
    else:
        usual, ledger = "Played elsewhere", Ledger(asked.read("results", "Results", read_results), None, ())
        worth = asked.read("results", "Results", read_currency) or worth
    title = asked.read("title", "What was played", lambda text: clean_title(text.strip() or usual))
    day = asked.read("day", "Played on", lambda text: read_day(text) if text.strip() else None)
    day = day or visit.club.day_at(ledger.began)
    await visit.run(
        lambda club: nights.from_elsewhere(club, title, day, ledger.entries, ledger.sittings, worth)
    )
