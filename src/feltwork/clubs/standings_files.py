"""A season's standings for a program, a group chat and a spreadsheet."""

from feltwork.chips import format_amount, to_amount
from feltwork.clubs.club import Club, Season
from feltwork.clubs.seasons import day_text
from feltwork.clubs.standings import nights_of, ranks, shown_name, standings
from feltwork.csv_writer import csv_text, text_cell
from feltwork.games.narration import counted
from feltwork.protocol.clubs import ClubStanding

CSV_NAME = "feltwork-standings.csv"


def standing_lines(club: Club, season: Season) -> list[ClubStanding]:
    rows = standings(club, season)
    return [
        ClubStanding(rank, shown_name(club, row.member), row.nights, row.wins, to_amount(row.net), row.points)
        for rank, row in zip(ranks(rows, season), rows, strict=True)
    ]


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
        net = format_amount(one.net, signed=True)
        lines.append(f"{one.rank}. {one.name}: {points}{net} in {counted(one.nights, 'night')}")
    return "\n".join([*lines, *doubts(club, season)]) + "\n"


def standings_csv(club: Club, season: Season) -> str:
    """The mark tells Excel that it is UTF-8."""
    rows = [
        (text_cell(one.name), one.nights, one.wins, one.net, one.points, one.rank)
        for one in standing_lines(club, season)
    ]
    return "\ufeff" + csv_text([("Name", "Nights", "Wins", "Net", "Points", "Rank"), *rows])
