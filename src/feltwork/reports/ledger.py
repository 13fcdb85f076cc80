"""A table's accounts, and its club's. A face asks again whenever its view of them changes."""

from feltwork.chips import format_amount
from feltwork.clubs.seasons import ALL_TIME
from feltwork.clubs.standings import Standings
from feltwork.protocol.documents import (
    Block,
    Cell,
    Document,
    Grid,
    Link,
    Links,
    Paragraph,
    Section,
    address,
)
from feltwork.reports.registry import Asked, report
from feltwork.room.ledger_files import ledger_csv, ledger_text
from feltwork.store.threads import in_thread
from feltwork.table import Table
from feltwork.table.ledger import ledger, payments
from feltwork.table.night.part import with_stacks


@report("ledger", "Ledger")
async def accounts(asked: Asked) -> Document:
    table = await table_asked(asked)
    return Document("Ledger", [*ledger_blocks(table), *await club_blocks(asked, table)])


async def table_asked(asked: Asked) -> Table:
    """The other tables' stacks may be a hand old, but not those that the viewer sees."""
    table = await asked.room.open_tables.load(asked.values.get("table", ""), asked.player.id)
    return with_stacks(table.home, [table]) if table.part else table


def ledger_blocks(table: Table) -> list[Block]:
    return [*_accounts(table), _copies(table)]


def _copies(table: Table) -> Links:
    if table.private or not ledger(table):
        return Links(())
    save = Link("Save as CSV", name="save", content=ledger_csv(table), file="feltwork-ledger.csv")
    return Links([Link("Copy as text", name="copy", content=ledger_text(table)), save])


def _accounts(table: Table) -> list[Block]:
    lines = ledger(table)
    rows = [
        (one.name, format_amount(one.bought), format_amount(one.stack), format_amount(one.net, signed=True))
        for one in lines
    ]
    notes = [f"As it stood when the {'table closed' if table.closed else 'last round ended'}."]
    if table.tournament and table.tournament.state == "finished":
        notes = [f"Each stack is the prize that was won{', with bounties' * bool(table.tournament.bounty)}."]
    notes += [table.worth.sentence] if table.worth else []
    notes += [
        f"The host corrected {one.name}'s stack by {format_amount(one.corrected, signed=True)}, "
        "which counts as bought."
        for one in lines
        if one.corrected
    ]
    blocks: list[Block] = [
        Grid("Ledger", ("Player", "Bought", "Stack", "Net"), rows),
        Paragraph(" ".join(notes), "quiet"),
    ]
    if paid := payments(table):
        debts: list[list[Cell | str]] = [
            [f"{one.payer} pays {one.to}", Cell(one.worth or format_amount(one.amount), "gold")]
            for one in paid
        ]
        blocks.append(
            Section(
                "To square up",
                [Grid("Payments", (), debts), Paragraph("Feltwork moves no money.", "quiet")],
                "plain",
            )
        )
    return blocks


async def club_blocks(asked: Asked, table: Table) -> list[Block]:
    if table.night > 1 and not table.club:
        await asked.room.clubs.adopt_series()
        table = await table_asked(asked)
    if not table.club:
        return []
    link = Links([Link(table.club.name, address("club", id=table.club.id), name="club")])
    if table.night == 1:
        return [link]
    standings = await in_thread(Standings, await asked.room.clubs.get(table.club.id), ALL_TIME)
    rows: list[list[Cell | str]] = [
        [f"{one.name} ({one.places})", str(one.nights), str(one.wins), net_cell(one.worth)]
        for one in standings.lines
        if one.nights
    ]
    grid = Grid("Club standings", ("Player", "Nights", "Wins", "Net"), rows)
    return [Section("Over all the nights", [grid], "plain"), link]


def net_cell(text: str) -> Cell:
    """A face would colour it only if it were in chips."""
    return Cell(text, "green" if text[0] == "+" else "red" if text[0] == "-" else "")
