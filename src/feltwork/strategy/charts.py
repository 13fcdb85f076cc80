"""A strategy chart, and the one way to read it. Loads neither NumPy nor Numba."""

from collections.abc import Collection
from typing import Literal, TypeAlias

from msgspec import Struct

from feltwork.strategy.ranks import ACE, Cards, read_points, total_of

Section: TypeAlias = Literal["hard", "soft", "pair", "turned_hard", "turned_soft"]
Rows: TypeAlias = dict[int, tuple[str, ...]]

SECTIONS: tuple[Section, ...] = ("hard", "soft", "pair", "turned_hard", "turned_soft")
# The columns: the dealer's up card, where 1 is an ace...
UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
# ...or, in the turned sections, the total of the dealer's two cards and whether it is soft.
TURNED_HANDS = (*((total, False) for total in range(4, 21)), *((total, True) for total in range(12, 22)))
# Each code's moves. The first that is legal is played.
CODES = {
    "H": ("hit",),
    "S": ("stand",),
    "P": ("split",),
    "Dh": ("double", "hit"),
    "Ds": ("double", "stand"),
    "Rh": ("surrender", "hit"),
    "Rs": ("surrender", "stand"),
    "Rp": ("surrender", "split"),
}


class Cell(Struct, frozen=True):
    """A place in a chart."""

    section: Section
    row: int
    column: int  # an index into UP_CARDS, or into TURNED_HANDS


class Chart(Struct, frozen=True, omit_defaults=True):
    """Rows of `CODES` by the player's total, or by a pair's card. A total with no row hits."""

    hard: Rows
    soft: Rows
    pair: Rows
    # Only with an `early` hole card: the play once both of the dealer's cards are face up.
    turned_hard: Rows = {}
    turned_soft: Rows = {}

    def rows(self, section: Section) -> Rows:
        rows: Rows = getattr(self, section)
        return rows

    def cell(self, hand: Cards, dealer: Cards, legal: Collection[str]) -> Cell:
        """Where to look for this hand against the dealer's face-up cards."""
        points, face_up = read_points(hand), read_points(dealer)
        total, soft = total_of(points)
        if len(face_up) > 1:
            return Cell(
                "turned_soft" if soft else "turned_hard", total, TURNED_HANDS.index(total_of(face_up))
            )
        column = UP_CARDS.index(face_up[0])
        if "split" in legal and points[0] in self.pair:
            return Cell("pair", points[0], column)
        return Cell("soft" if soft else "hard", total, column)

    def code(self, cell: Cell) -> str:
        row = self.rows(cell.section).get(cell.row)
        return row[cell.column] if row else "H"

    def move(self, hand: Cards, dealer: Cards, legal: Collection[str]) -> str:
        """The chart's choice among the `legal` verbs. It never insures."""
        if "decline" in legal:
            return "decline"
        wanted = CODES[self.code(self.cell(hand, dealer, legal))]
        # Split aces may not hit.
        return next((verb for verb in wanted if verb in legal), "stand")


def column_names(section: Section) -> tuple[str, ...]:
    """`10`, `A`; or `hard 16`, `soft 17` in the turned sections."""
    if section.startswith("turned"):
        return tuple(f"{'soft' if soft else 'hard'} {total}" for total, soft in TURNED_HANDS)
    return tuple(row_name("pair", up) for up in UP_CARDS)


def row_name(section: Section, row: int) -> str:
    return "A" if (section, row) == ("pair", ACE) else str(row)


def hand_name(section: Section, row: int) -> str:
    """`hard 16`, `pair A`, `turned soft 18`."""
    return f"{section.replace('_', ' ')} {row_name(section, row)}"


def played_row(chart: Chart, section: Section, row: int) -> tuple[str, ...]:
    """The codes that are played, also where the chart has no such row."""
    if section == "pair" and row not in chart.pair:
        return played_by_total(chart, row)
    return chart.rows(section).get(row, ("H",) * len(column_names(section)))


def played_by_total(chart: Chart, card: int) -> tuple[str, ...]:
    """The codes for a pair that is not split."""
    total, soft = total_of((card, card))
    return played_row(chart, "soft" if soft else "hard", total)


class Difference(Struct, frozen=True):
    hand: str
    dealer: str
    yours: str
    best: str


def differences(chart: Chart, best: Chart) -> list[Difference]:
    """The cells in which two charts play differently. A total of 21 stands by itself, so it is left out."""
    return [
        Difference(hand_name(section, row), dealer, yours, right)
        for section in SECTIONS
        for row in sorted({*best.rows(section), *chart.rows(section)} - {21})
        if best.rows(section)
        for dealer, yours, right in zip(
            column_names(section),
            played_row(chart, section, row),
            played_row(best, section, row),
            strict=True,
        )
        if yours != right
    ]
