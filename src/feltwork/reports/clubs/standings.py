"""A season's standings, as a table and as a plot."""

from itertools import accumulate

from feltwork.clubs.club import Club, Night, Season
from feltwork.clubs.seasons import ALL_TIME, span_text
from feltwork.clubs.standings import nights_of, points, standings
from feltwork.clubs.standings_files import CSV_NAME, doubts, standing_lines, standings_csv, standings_text
from feltwork.clubs.units import CHIPS, net_in, units_of
from feltwork.games.narration import counted, listed
from feltwork.protocol.documents import Block, Colour, Grid, Line, Link, Links, Paragraph, Plot, Section
from feltwork.protocol.forms import Choice, Field
from feltwork.reports.ledger import net_cell

POINTS_RULE = "A night is worth one point, and one more for each player who finished below."
_COLOURS: tuple[Colour, ...] = ("gold", "blue", "green", "red", "grey")


def standings_section(club: Club, season: Season) -> Section:
    choices = [Choice(one.name, one.name) for one in (*reversed(club.seasons), ALL_TIME)]
    blocks: list[Block] = [Field("season", "Season", season.name, choices, live=True)] if club.seasons else []
    if not (nights := nights_of(club, season)):
        return Section(
            "Standings", [*blocks, Paragraph("No night has been counted yet.", "quiet")], name="standings"
        )
    by_points = season.scoring == "points"
    rows = [
        (
            f"{one.rank}. {one.name}",
            str(one.nights),
            str(one.points if by_points else one.wins),
            net_cell(one.worth),
        )
        for one in standing_lines(club, season)
        if one.nights
    ]
    about = f"{counted(len(nights), 'night')} {span_text(season)}".strip()
    copies = [
        Link("Copy as text", name="copy", content=standings_text(club, season)),
        Link("Save as CSV", name="save", content=standings_csv(club, season), file=CSV_NAME),
    ]
    blocks += [
        *(Paragraph(doubt, "wrong") for doubt in doubts(club, season)),
        Grid("Standings", ("Player", "Nights", "Points" if by_points else "Wins", "Net"), rows),
        Paragraph(f"{about}. {POINTS_RULE if by_points else _about_nets(nights)}", "quiet"),
        _plot(club, season),
        Links(copies),
    ]
    return Section("Standings", blocks, name="standings")


def _about_nets(nights: list[Night]) -> str:
    units = units_of(nights)
    if len(units) == 1:
        return "Net is in chips." if units == [CHIPS] else "Net is in what the chips stood for."
    return (
        f"Nets in different units stay apart, and that in {units[0].unit or 'plain figures'} ranks first. "
        "Those who run the club can say what a chip stood for, on each night's page."
    )


def _plot(club: Club, season: Season) -> Plot:
    """Of the leaders, as many as there are colours."""
    nights, by_points = nights_of(club, season), season.scoring == "points"
    unit = units_of(nights)[0]
    leaders = [row for row in standings(club, season) if row.nights][: len(_COLOURS)]
    lines = []
    for row, colour in zip(leaders, _COLOURS, strict=False):
        played = ((night, row.results.get(night.number, ())) for night in nights)
        scores = (sum(map(points, own)) if by_points else net_in(unit, night, own) for night, own in played)
        totals = accumulate(map(float, scores), initial=0.0)
        lines.append(Line(row.member.name, list(enumerate(totals)), colour))
    what = "Points" if by_points else "Net"
    return Plot(f"{what}, night by night, of {listed([row.member.name for row in leaders])}.", "Night", lines)
