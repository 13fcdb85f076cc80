"""What the coach has to say: the worth of each move, the chart, and the review of past play."""

from collections.abc import Sequence

from rich.columns import Columns
from rich.console import Group
from rich.text import Text

from feltwork.client import Client
from feltwork.display.table import THINKING
from feltwork.protocol import HintLine
from feltwork.protocol.coach import Account, ChartSection, GivenRules, MasteryKey, Mistake, StrategyChart
from feltwork.terminal.blocks import GAP, bullets, heading, indented, paragraph
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.layout import Picture, beside, fitted, width_of
from feltwork.terminal.drawing.plots import plot
from feltwork.terminal.page import BACK, Area, Block, Page
from feltwork.terminal.pages.history import step_through
from feltwork.terminal.session import Session

_CELL, _LABEL = 3, 6


def values(lines: Sequence[HintLine]) -> Block:
    """Each move's worth, in a row."""

    def draw(_: Area) -> Columns:
        cells = [
            Text(
                f"{'★ ' * line.best}{line.text} {line.value_text.removesuffix(' chips')}",
                palette.GOOD * line.best,
            )
            for line in lines
        ]
        return Columns(cells, padding=(0, 2))

    return indented(draw, [f"{line.text}: {line.value_text}{', best' * line.best}." for line in lines])


async def chart(session: Session, client: Client, rules: GivenRules) -> None:
    session.face.busy(THINKING)
    found = await client.coach.chart(rules)
    await session.display(chart_page(found))


def chart_page(chart: StrategyChart, mastery: Sequence[MasteryKey] = ()) -> Page:
    return Page(
        chart.title, chart_blocks(chart, mastery), status=chart.rules_text and f"Under {chart.rules_text}"
    )


def chart_blocks(chart: StrategyChart, mastery: Sequence[MasteryKey] = ()) -> list[Block]:
    marks = {key.mastery: key.mark for key in mastery}
    first, *rest = [_grid(section, marks) for section in chart.sections]
    others = [line for grid in rest for line in grid]
    keys = [
        Text.assemble((f"{key.code:^3}", palette.MOVES[key.move]), f" {key.text}") for key in chart.legend
    ]
    legend = [Text(), *keys, *(Text(f"{key.mark:^3} {key.text}") for key in mastery)]

    def draw(area: Area) -> Group:
        in_two_columns = beside([first + legend, others], gap=2)
        return Group(*(in_two_columns if width_of(in_two_columns) <= area.width else first + others + legend))

    spoken = [line for section in chart.sections for line in _spoken(section)]
    return [indented(draw, spoken), GAP, bullets(chart.notes)]


def _grid(section: ChartSection, marks: dict[str, str]) -> Picture:
    width = max(_CELL, *(len(name) + 1 for name in section.columns))
    heads = "".join(f"{name:^{width}}" for name in section.columns)
    lines = [Text(section.title, palette.HEADING), Text(" " * _LABEL + heads, palette.QUIET)]
    for row in section.rows:
        cells = [
            (f"{cell.code + marks.get(cell.mastery, ''):^{width}}", palette.MOVES[cell.move])
            for cell in row.cells
        ]
        lines.append(Text.assemble(f"{row.label:>{_LABEL - 1}} ", *cells))
    return lines


def _spoken(section: ChartSection) -> list[str]:
    """Neighbouring cells that agree are told as one: `16: 2 to 6 S; 7 to A H.`"""
    lines = [f"{section.title}, against the dealer's:"]
    for row in section.rows:
        runs: list[tuple[str, list[str]]] = []
        for column, cell in zip(section.columns, row.cells, strict=True):
            advice = ", ".join(filter(None, (cell.text.rpartition(": ")[2].rstrip("."), cell.mastery)))
            if not runs or runs[-1][0] != advice:
                runs.append((advice, []))
            runs[-1][1].append(column)
        told = (f"{' to '.join(dict.fromkeys((names[0], names[-1])))} {advice}" for advice, names in runs)
        lines.append(f"{row.label}: {'; '.join(told)}.")
    return lines


async def review(session: Session, client: Client) -> None:
    session.face.busy(THINKING)
    found = await client.coach.review()
    body, mistakes = [paragraph(found.text)], dict[str, Mistake]()
    if found.counting:
        body += [heading("Your errors as a counter"), paragraph(found.counting.text, "quiet")]
        for kind in found.counting.kinds:
            body += [paragraph(f"{kind.title}: {kind.text}"), bullets([one.text for one in kind.costliest])]
            mistakes |= {str(mistake.number): mistake for mistake in kind.costliest}
    for account in found.accounts:
        body += [heading(account.title), paragraph(account.text), _plots(account)]
        mistakes |= {str(mistake.number): mistake for mistake in reversed(account.costliest)}
        if account.costliest:
            body += [heading("Costliest mistakes"), bullets([mistake.text for mistake in account.costliest])]
    page = Page("Review", [*body, GAP, *(paragraph(note, "quiet") for note in found.notes)])
    if not (mistakes and session.face.fills_screen):
        await session.display(page)
        return
    page = page._replace(prompt="Type a mistake's round number to see it.")
    while (line := await session.ask(page)) not in (BACK.command, ""):
        if mistake := mistakes.get(line):
            await step_through(session, client, mistake.number, mistake.step, mistake.remark)
        else:
            session.reject(line, page)


def _plots(account: Account) -> Block:
    """One for each figure, so that no colour is needed to tell them apart."""

    def draw(area: Area) -> Group:
        width = area.width // 2 - 2
        plots = [
            [
                Text(),
                fitted(
                    Text.assemble((f"{one.label} ", "bold"), (one.text, palette.by_sign(one.text))), width
                ),
                *plot([getattr(point, one.name) for point in account.series], width, 4),
            ]
            for one in account.figures
        ]
        return Group(
            *(line for start in range(0, len(plots), 2) for line in beside(plots[start : start + 2], 4))
        )

    return indented(draw, [f"{figure.label}: {figure.text} {account.unit}." for figure in account.figures])
