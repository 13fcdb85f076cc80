"""A season's standings for a group chat and a spreadsheet."""

from feltwork.chips import format_amount, to_amount
from feltwork.clubs.seasons import day_text
from feltwork.clubs.standings import Standings
from feltwork.clubs.units import CHIPS
from feltwork.csv_writer import csv_text, text_cell
from feltwork.games.narration import counted

CSV_NAME = "feltwork-standings.csv"


def doubts(standings: Standings) -> list[str]:
    return [
        f"The results of {day_text(night.day)} do not add up: "
        f"they come to {format_amount(to_amount(night.excess), signed=True)}."
        for night in standings.nights
        if night.excess and night.day
    ]


def standings_text(standings: Standings) -> str:
    nights = counted(len(standings.nights), "night")
    lines = [f"{standings.club.name}: {standings.season.name}, after {nights}"]
    for one in standings.lines:
        points = f"{counted(one.points, 'point')}, " if standings.by_points else ""
        lines.append(f"{one.rank}. {one.name}: {points}{one.worth} in {counted(one.nights, 'night')}")
    return "\n".join([*lines, *doubts(standings)]) + "\n"


def standings_csv(standings: Standings) -> str:
    """The mark tells Excel that it is UTF-8."""
    units = standings.units
    nets = ["Net"] if units == [CHIPS] else [f"Net in {one.unit or 'units'}" for one in units]
    lines = [
        (text_cell(line.name), line.nights, line.wins, *row.nets, line.points, line.rank)
        for line, row in zip(standings.lines, standings.rows, strict=True)
    ]
    return "\ufeff" + csv_text([("Name", "Nights", "Wins", *nets, "Points", "Rank"), *lines])
