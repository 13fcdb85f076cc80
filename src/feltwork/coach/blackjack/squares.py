"""A strategy chart as a document's coloured squares."""

from collections.abc import Sequence

from feltwork.protocol.coach import ChartCell, MasteryKey, StrategyChart
from feltwork.protocol.documents import (
    Cell,
    Colour,
    Grid,
    Squares,
)

COLOURS: dict[str, Colour] = {
    "hit": "grey",
    "stand": "gold",
    "double": "green",
    "split": "blue",
    "surrender": "red",
    "learning": "gold",
    "mastered": "green",
    "missed": "red",
}


def chart_squares(found: StrategyChart, mastery: Sequence[MasteryKey] = ()) -> Squares:
    """In the colours of its moves, or else with what has been learnt in place of them."""
    learnt = {key.mastery: key for key in mastery}

    def square(cell: ChartCell) -> Cell:
        name, _, meaning = cell.text.partition(": ")
        if not mastery:
            return Cell(cell.code, COLOURS.get(cell.move, ""), (), cell.marks, name, meaning)
        if key := learnt.get(cell.mastery):
            return Cell(key.mark, COLOURS[key.mastery], name=name, meaning=key.text)
        return Cell("", name=name, meaning="not yet drilled")

    grids = [
        Grid(
            one.title, ("Your hand", *one.columns), [[row.label, *map(square, row.cells)] for row in one.rows]
        )
        for one in found.sections
    ]
    legend = [Cell(key.mark, COLOURS[key.mastery], meaning=key.text) for key in mastery]
    return Squares(
        grids, legend or [Cell(key.code, COLOURS[key.move], meaning=key.text) for key in found.legend]
    )
