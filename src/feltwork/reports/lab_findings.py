"""What the lab has found so far, for one game or for two side by side."""

from collections.abc import Sequence

from msgspec import Struct

from feltwork.protocol.documents import (
    Block,
    Columns,
    Figure,
    Figures,
    Grid,
    Line,
    Link,
    Links,
    Paragraph,
    Plot,
    Section,
)
from feltwork.protocol.lab import Fan, LabBets, LabIndices, LabRules, LabTable
from feltwork.reports.chart import chart_blocks

# With one game, these stand side by side. With two, each part stands beside its fellow.
_ROWS = (("figures",), ("ramp", "bankrolls"), ("counts", "indices"), ("chart",), ("rules",))
_EMPTY = Section("", (), "plain")  # in the place of a part that one of two games lacks


class Findings(Struct, frozen=True):
    indices: LabIndices | None = None
    bets: LabBets | None = None
    rules: LabRules | None = None

    @property
    def has_betting(self) -> bool:
        return bool(self.indices and self.indices.chart.rules["betting"])


def findings_blocks(games: Sequence[Findings]) -> list[Block]:
    top = max((max(one.bets.fan.percentiles[95]) for one in games if one.bets), default=0)
    if len(games) == 1:
        only = _panels(games[0], top, "")
        rows = [[only[name] for name in names if name in only] for names in _ROWS]
    else:
        both = [_panels(one, top, letter) for one, letter in zip(games, "AB", strict=True)]
        rows = [[one.get(name, _EMPTY) for one in both] for names in _ROWS for name in names]
    scores = [one.bets.score for one in games if one.bets]
    better = [Section("", [Paragraph(_comparison(scores))], name="better")] if len(scores) > 1 else []
    return [*better, *(Columns(row) for row in rows if any(panel.title for panel in row))]


def _panels(found: Findings, top: float, letter: str) -> dict[str, Section]:
    indices, bets, panels = found.indices, found.bets, {}

    def add(part: str, title: str, csv: str, *blocks: Block) -> None:
        name, title = (f"{part}-{letter.lower()}", f"{letter} · {title}") if letter else (part, title)
        links = [Link("CSV", name=f"save-{name}", content=csv, file=f"feltwork-{name}.csv")] * bool(csv)
        panels[part] = Section(title, blocks, name=f"found-{name}", links=links)

    if indices:
        edge, *correlations = indices.figures
        figures = [
            Figure(one.label, one.text, one.meaning)
            for one in (edge, *(bets.figures if bets else ()), *correlations)
        ]
        add("figures", "At a glance", bets.csv if bets else "", Figures(figures))
        played, note = bool(indices.table.rows), Paragraph(indices.note, "quiet")
        grid = [_grid("Indices", indices.table, 2)] * played
        drill = [Links([Link("Drill these indices", indices.drill)])] * bool(indices.drill)
        add("indices", "Indices, by worth", indices.table.csv * played, *grid, note, *drill)
        add("chart", "The chart", indices.chart_csv, *chart_blocks(indices.chart))
    if bets:
        notes = [Paragraph(bets.verdict), Paragraph(bets.ramp_note, "quiet")]
        add("ramp", "Your bets", bets.ramp_table.csv, _grid("Bets", bets.ramp_table), *notes)
        add("bankrolls", "Where a bankroll goes", bets.fan.csv, _fan(bets.fan, top))
        add("counts", "Each true count", bets.table.csv, _bars(bets), _grid("True counts", bets.table))
    if found.rules:
        add("rules", "What each rule costs", found.rules.table.csv, _grid("Rules", found.rules.table, 3))
    return panels


def _grid(title: str, table: LabTable, words: int = 1) -> Grid:
    return Grid(title, table.heads, table.rows, words)


def _fan(fan: Fan, top: float) -> Plot:
    """Two fans share a scale, which reaches to `top`."""

    def course(held: Sequence[float]) -> list[tuple[float, float]]:
        return list(zip(fan.hours, held, strict=True))

    bands = [course(fan.percentiles[low]) + course(fan.percentiles[100 - low])[::-1] for low in (5, 25)]
    lines = [
        *(Line("", band, "blue", "band") for band in bands),
        *(Line("", course(held), "", "faint") for held in fan.samples),
        Line("", course(fan.percentiles[50])),
    ]
    return Plot(
        f"The bands hold half of the players, and nine in ten. {fan.text}", "Hour", lines, reach=(0, top)
    )


def _bars(bets: LabBets) -> Plot:
    def tops(ahead: bool) -> list[tuple[float, float]]:
        return [(bar.true_count, 100 * bar.share) for bar in bets.bars if (bar.edge > 0) == ahead]

    return Plot(
        bets.bars_text, "", [Line("", tops(False), "grey", "bars"), Line("", tops(True), "green", "bars")]
    )


def _comparison(scores: Sequence[float]) -> str:
    high, low = f"{max(scores):.1f}", f"{min(scores):.1f}"
    if max(scores) <= 0:
        return "Neither game can be beaten in this way."
    if high == low:
        return f"The games are alike, with a SCORE of {high}."
    return f"Game {'AB'[scores.index(max(scores))]} is the better one, with a SCORE of {high} against {low}."
