"""The form that adds a night from elsewhere: typed in, or read from a ledger of Poker Now's."""

from msgspec.structs import replace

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
from feltwork.reports.clubs.night import WORTH, excess_note
from feltwork.reports.clubs.visit import Visit
from feltwork.reports.registry import Asked, report
from feltwork.store.threads import in_thread
from feltwork.table.user_text import clean_title
from feltwork.table.worth import read_worth

_ADD = Link("Add the night", action="add", primary=True)
_SOURCES = (Choice("typed", "Typed in"), Choice("ledger", "Poker Now ledger"))
_HOW_TO_TYPE = (
    "A name and a net on each line. Places go by net, unless each line starts with one: 1. Ada +120"
)
_CENTS = "Poker Now writes 2.50 as 250 if the game used cents."
_SOURCE = Field("source", "From", "typed", _SOURCES, "radio")
_RESULTS = Field("results", "Results", kind="lines", about=_HOW_TO_TYPE, placeholder="Ada +120")
_FILE = Field("file", "The ledger, as CSV", kind="file", live=True)
_IN_CENTS = Field("cents", "Its amounts are in cents", NO, kind="switch", about=_CENTS, live=True)
_DAY = Field("day", "Played on", placeholder="Today, or as the ledger says")
_TITLE = Field("title", "What was played", placeholder="Played elsewhere")


@report("club-results", "Add results")
async def add_results(asked: Asked) -> Document:
    visit, values = await Visit.of(asked), asked.values
    visit.club.require_runner(visit.player)
    if visit.verb == _ADD.action:
        await _add(visit)
        return await visit.back("The night is added.", "club-night", night=len(visit.club.nights))

    def as_given(field: Field) -> Field:
        return replace(field, value=values.get(field.name, field.value))

    preview = _preview(visit.club, await _ledger(asked)) if values.get("file") else []
    fields: list[Block] = [
        as_given(_SOURCE),
        Section("", [as_given(_RESULTS)], "plain", needs={"source": ["typed"]}),
        Section("", [as_given(_FILE), as_given(_IN_CENTS), *preview], "plain", needs={"source": ["ledger"]}),
        *map(as_given, (_DAY, _TITLE, WORTH)),
    ]
    return visit.page("Add results", [Form(fields, [_ADD])])


def _preview(club: Club, ledger: Ledger) -> list[Block]:
    entries = sorted(ledger.entries, key=lambda one: -one.net)
    rows = [(one.name, format_amount(to_amount(one.net), signed=True)) for one in entries]
    blocks = [*excess_note(sum(one.net for one in entries)), Grid("As it was read", ("Player", "Net"), rows)]
    if ledger.began:
        blocks.append(Paragraph(f"It began on {day_text(club.day_at(ledger.began))}.", "quiet"))
    return blocks


async def _ledger(asked: Asked) -> Ledger:
    with blaming(Blamed("file", "The ledger")):
        if not (data := asked.file("file")):
            raise InputError("There is none. Choose the CSV file that Poker Now gave you.")
        text = await in_thread(decode_text, data, "That file")
        return await in_thread(read_ledger, text, in_cents=asked.values.get("cents") == YES)


async def _add(visit: Visit) -> None:
    worth = visit.read(WORTH, read_worth)
    if visit.asked.values.get("source") == "ledger":
        usual, ledger = "Poker Now", await _ledger(visit.asked)
    else:
        usual, ledger = _TITLE.placeholder, Ledger(visit.read(_RESULTS, read_results), None, ())
        worth = visit.read(_RESULTS, read_currency) or worth
    title = visit.read(_TITLE, lambda text: clean_title(text.strip() or usual))
    day = visit.read(_DAY, lambda text: read_day(text) if text.strip() else None)
    day = day or visit.club.day_at(ledger.began)
    await visit.run(
        lambda club: nights.from_elsewhere(club, title, day, ledger.entries, ledger.sittings, worth)
    )
