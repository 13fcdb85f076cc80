"""A strategy chart laid out for people: its sections, rows and squares, each with its words."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile

from msgspec import Struct

from feltwork import odds
from feltwork.coach.blackjack import count_words, phrases
from feltwork.coach.blackjack.grading import chart_for
from feltwork.coach.blackjack.spots import Given, rules_of_play
from feltwork.games.blackjack import BLACKJACK, Rules, read_rules
from feltwork.protocol.coach import ChartCell, ChartKey, ChartRow, ChartSection, StrategyChart
from feltwork.strategy.blackjack.charts import (
    CODES,
    TURNED_HANDS,
    UP_CARDS,
    Cell,
    Rows,
    Section,
    kind_of,
    row_name,
)
from feltwork.strategy.blackjack.indices import INSURE, Index


class Square(Struct, frozen=True):
    """One cell on show. It stands for several totals where they are all played alike."""

    section: Section
    totals: tuple[int, ...]
    column: int
    code: str

    @property
    def key(self) -> str:
        """Progress is kept under this, so it carries over to other rules with the same answer."""
        return f"{self.section} {self.totals[0]}-{self.totals[-1]} {self.column} {self.code}"


class Grid(Struct, frozen=True):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Square, ...], ...]


@lru_cache(maxsize=128)
def grids(
    rules: Rules, apart: frozenset[tuple[Section, int]] = frozenset(), removed: str = ""
) -> tuple[Grid, ...]:
    """The totals in `apart` keep rows of their own."""
    return tuple(_grids(rules, odds.chart(rules, removed) if removed else chart_for(rules), apart))


def _grids(rules: Rules, chart: odds.Chart, apart: frozenset[tuple[Section, int]]) -> Iterator[Grid]:
    def grid(title: str, section: Section, columns: dict[int, str]) -> Grid:
        rows = chart.rows(section)
        alone = {row for row in rows if (section, row) in apart}
        bands = [(card,) for card in rows] if section == "pair" else _bands(rows, list(columns), alone)
        squares = [[Square(section, band, at, rows[band[0]][at]) for at in columns] for band in bands]
        return Grid(title, tuple(columns.values()), tuple(map(tuple, squares)))

    up_cards = {at: row_name("pair", card) for at, card in enumerate(UP_CARDS)}
    yield grid("Hard totals", "hard", up_cards)
    yield grid("Soft totals", "soft", up_cards)
    if rules.max_split_hands > 1:
        yield grid("Pairs", "pair", up_cards)
    for section in chart.by_cards:
        yield grid(f"With {section[0]} cards: {kind_of(section)} totals", section, up_cards)
    for dealer_soft in (False, True) if chart.turned_hard else ():
        most = 20 if rules.naturals else 21
        totals = {
            at: str(t) for at, (t, soft) in enumerate(TURNED_HANDS) if soft == dealer_soft and t <= most
        }
        against = f"against the dealer's {phrases.total_name('total', dealer_soft)}"
        yield grid(f"After a hit: hard totals {against}", "turned_hard", totals)
        yield grid(f"After a hit: soft totals {against}", "turned_soft", totals)


def _bands(rows: Rows, columns: list[int], alone: set[int]) -> list[tuple[int, ...]]:
    """The low totals that always hit share a row, and so do the high ones that always stand."""
    totals = sorted(total for total in rows if total < 21)
    codes = {total: {rows[total][at] for at in columns if total not in alone} for total in totals}
    low = tuple(takewhile(lambda total: codes[total] == {"H"}, totals))
    high = tuple(takewhile(lambda total: codes[total] == {"S"}, reversed(totals)))[::-1]
    middle = [(total,) for total in totals if total not in low + high]
    return [band for band in (low, *middle, high) if band]


def strategy_chart(
    given: Given, mastery: Mapping[str, str] | None = None, indices: Sequence[Index] = (), removed: str = ""
) -> StrategyChart:
    """`mastery` is by each square's key."""
    rules, marks = read_rules(given), count_words.marks(indices)
    apart = frozenset((cell.section, cell.row) for cell in marks)
    sections = tuple(
        ChartSection(grid.title, grid.columns, tuple(_row(row, mastery or {}, marks) for row in grid.rows))
        for grid in grids(rules_of_play(given), apart, removed)
    )
    title = phrases.preset_title(rules_of_play(given))
    used = {cell.code for section in sections for row in section.rows for cell in row.cells}
    legend = tuple(
        ChartKey(code, CODES[code][0], _meaning(code).capitalize()) for code in CODES if code in used
    )
    insures = [f"{count_words.advice(one)} up." for one in indices if one.move == INSURE]
    notes = [
        "Find your hand on the left, and what the dealer shows along the top.",
        "A hand is soft while an ace in it counts 11.",
        *(["A total with no row for its number of cards is played as usual."] if rules.charlie else []),
        *([count_words.MARKS_KEY] if marks else []),
        *(insures or ["Never take insurance."] if rules.insurance else []),
    ]
    return StrategyChart(
        "Strategy chart",
        sections,
        legend,
        tuple(notes),
        BLACKJACK.house_rules(rules),
        BLACKJACK.spell_rules(rules),
        f"the rules “{title}”" if title else "custom rules",
    )


def _row(
    squares: tuple[Square, ...], mastery: Mapping[str, str], marks: Mapping[Cell, list[str]]
) -> ChartRow:
    section, totals = squares[0].section, squares[0].totals
    ends = [row_name(section, total) for total in sorted({totals[0], totals[-1]})]
    if section == "pair":
        label, hand = f"{ends[0]},{ends[0]}", phrases.pair_name(totals[0])
    else:
        label, hand = "–".join(ends), phrases.total_name(" to ".join(ends), section.endswith("soft"))
    cells = []
    for square in squares:
        learnt, indices = mastery.get(square.key, ""), marks.get(Cell(section, totals[0], square.column), [])
        meaning = f"{_meaning(square.code)} ({learnt})" if learnt else _meaning(square.code)
        text = ". Index ".join([f"{hand.capitalize()} against {_dealer_name(square)}: {meaning}", *indices])
        cells.append(ChartCell(square.code, CODES[square.code][0], text, learnt, tuple(indices)))
    return ChartRow(label, tuple(cells))


def _dealer_name(square: Square) -> str:
    if square.section.startswith("turned"):
        return phrases.total_name(*TURNED_HANDS[square.column])
    return phrases.up_card_name(UP_CARDS[square.column])


def _meaning(code: str) -> str:
    return " if you may, or else ".join(CODES[code])
