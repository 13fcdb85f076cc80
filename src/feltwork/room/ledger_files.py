"""A table's ledger, as text for a group chat and as a spreadsheet."""

from feltwork.chips import format_amount
from feltwork.csv_writer import csv_text, text_cell
from feltwork.games.narration import ordinal
from feltwork.table import Table
from feltwork.table.ledger import ledger, payments
from feltwork.table.policies import policy_of


def ledger_text(table: Table) -> str:
    tournament = policy_of(table).view(table)
    lines = [
        f"{table.mix.title or table.game.info.title}{' tournament' if tournament else ''}, in play chips"
    ]
    lines += [table.worth.sentence] if table.worth else []
    placed = tournament.standings if tournament else ()
    places = {one.name: f", {ordinal(one.place)}" for one in placed if one.place}
    for one in sorted(ledger(table), key=lambda line: -line.net):
        who, net = one.name + places.get(one.name, ""), format_amount(one.net, signed=True)
        lines.append(
            f"{who}: {net} (bought {format_amount(one.bought)}, left with {format_amount(one.stack)})"
        )
    if paid := payments(table):
        lines += [
            "",
            "To square up:",
            *(f"{one.payer} pays {one.to} {one.worth or format_amount(one.amount)}" for one in paid),
        ]
    return "\n".join(lines) + "\n"


def ledger_csv(table: Table) -> str:
    """One table, so that a spreadsheet can sort and sum it. The mark tells Excel that it is UTF-8."""
    paid = payments(table)
    rows: list[list[object]] = [["Player", "Bought", "Left with", "Net", "Corrected by the host", "Pays"]]
    for one in ledger(table):
        pays = "; ".join(
            f"{debt.worth or debt.amount} to {debt.to}" for debt in paid if debt.payer == one.name
        )
        rows.append([text_cell(one.name), one.bought, one.stack, one.net, one.corrected, text_cell(pays)])
    return "\ufeff" + csv_text(rows, "\r\n")
