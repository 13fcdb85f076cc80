"""A season's standings, as a table and as a plot."""

from itertools import accumulate

from feltwork.clubs.club import Club, Season
from feltwork.clubs.seasons import ALL_TIME, span_text
from feltwork.clubs.standings import Standings, points
from feltwork.clubs.standings_files import CSV_NAME, doubts, standings_csv, standings_text
from feltwork.clubs.units import CHIPS, net_in
from feltwork.games.narration import counted, listed
from feltwork.protocol.documents import Block, Colour, Grid, Line, Link, Links, Paragraph, Plot, Section
from feltwork.protocol.forms import Choice, Field
from feltwork.reports.ledger import net_cell
from feltwork.table.worth import Worth

POINTS_RULE = "A night is worth one point, and one more for each player who finished below."
_NO_NIGHT = Paragraph("No night has been counted yet.", "quiet")
_COLOURS: tuple[Colour, ...] = ("gold", "blue", "green", "red", "grey")


def standings_section(club: Club, season: Season) -> Section:
    choices = [Choice(one.name, one.name) for one in (*reversed(club.seasons), ALL_TIME)]
    blocks: list[Block] = [Field("season", "Season", season.name, choices, live=True)] if club.seasons else []
    standings = Standings(club, season)
    blocks += _blocks(standings) if standings.nights else [_NO_NIGHT]
    return Section("Standings", blocks, name="standings")


def _blocks(standings: Standings) -> list[Block]:
    by_points, rows = standings.by_points, []
    for one in standings.lines:
        if one.nights:
            score = one.points if by_points else one.wins
            rows.append((f"{one.rank}. {one.name}", str(one.nights), str(score), net_cell(one.worth)))
    about = f"{counted(len(standings.nights), 'night')} {span_text(standings.season)}".strip()
    copy = Link("Copy as text", name="copy", content=standings_text(standings))
    save = Link("Save as CSV", name="save", content=standings_csv(standings), file=CSV_NAME)
    return [
        *(Paragraph(doubt, "wrong") for doubt in doubts(standings)),
        Grid("Standings", ("Player", "Nights", "Points" if by_points else "Wins", "Net"), rows),
        Paragraph(f"{about}. {POINTS_RULE if by_points else _about_nets(standings.units)}", "quiet"),
        _plot(standings),
        Links([copy, save]),
    ]


def _about_nets(units: list[Worth]) -> str:
    if len(units) == 1:
        return "Net is in chips." if units == [CHIPS] else "Net is in what the chips stood for."
    return (
        f"Nets in different units stay apart, and that in {units[0].unit or 'plain figures'} ranks first. "
        "Those who run the club can say what a chip stood for, on each night's page."
    )


def _plot(standings: Standings) -> Plot:
    """Of the leaders, as many as there are colours."""
    nights, by_points, unit = standings.nights, standings.by_points, standings.units[0]
    leaders = [row for row in standings.rows if row.results][: len(_COLOURS)]
    lines = []
    for row, colour in zip(leaders, _COLOURS, strict=False):
        played = ((night, row.results.get(night.number, ())) for night in nights)
        scores = (sum(map(points, own)) if by_points else net_in(unit, night, own) for night, own in played)
        totals = accumulate(map(float, scores), initial=0.0)
        lines.append(Line(row.member.name, list(enumerate(totals)), colour))
    what = "Points" if by_points else "Net"
    return Plot(f"{what}, night by night, of {listed([row.member.name for row in leaders])}.", "Night", lines)
