"""A season's standings for a program, a group chat and a spreadsheet."""

from feltwork.chips import format_amount, to_amount
from feltwork.clubs.club import Club, Season
from feltwork.clubs.seasons import day_text
from feltwork.clubs.standings import nights_of, ranks, shown_name, standings
from feltwork.clubs.units import CHIPS, nets_text, units_of
from feltwork.csv_writer import csv_text, text_cell
from feltwork.games.narration import counted
from feltwork.protocol.clubs import ClubStanding
from feltwork.table.club_state import places_text

CSV_NAME = "feltwork-standings.csv"


def standing_lines(club: Club, season: Season) -> list[ClubStanding]:
    rows, units = standings(club, season), units_of(nights_of(club, season))
    lines = []
    for rank, row in zip(ranks(rows, season), rows, strict=True):
        name, worth = shown_name(club, row.member), nets_text(row.nets, units)
        places = places_text(row.places)
        lines.append(ClubStanding(rank, name, row.nights, row.wins, row.nets[0], row.points, worth, places))
    return lines


def doubts(club: Club, season: Season) -> list[str]:
    return [
        f"The results of {day_text(night.day)} do not add up: "
        f"they come to {format_amount(to_amount(night.excess), signed=True)}."
        for night in nights_of(club, season)
        if night.excess and night.day
    ]


def standings_text(club: Club, season: Season) -> str:
    lines = [f"{club.name}: {season.name}, after {counted(len(nights_of(club, season)), 'night')}"]
    for one in standing_lines(club, season):
        points = f"{counted(one.points, 'point')}, " if season.scoring == "points" else ""
        lines.append(f"{one.rank}. {one.name}: {points}{one.worth} in {counted(one.nights, 'night')}")
    return "\n".join([*lines, *doubts(club, season)]) + "\n"


def standings_csv(club: Club, season: Season) -> str:
    """The mark tells Excel that it is UTF-8."""
    rows, units = standings(club, season), units_of(nights_of(club, season))
    nets = ["Net"] if units == [CHIPS] else [f"Net in {one.unit or 'units'}" for one in units]
    lines = [
        (text_cell(shown_name(club, row.member)), row.nights, row.wins, *row.nets, row.points, rank)
        for rank, row in zip(ranks(rows, season), rows, strict=True)
    ]
    return "\ufeff" + csv_text([("Name", "Nights", "Wins", *nets, "Points", "Rank"), *lines])
