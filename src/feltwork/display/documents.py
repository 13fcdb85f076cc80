"""A document's parts in words, for the terminal, the command line and the window."""

import re
from collections.abc import Iterator
from urllib.parse import parse_qsl

from feltwork.cards import card_label, card_names
from feltwork.display.past_rounds import time_text
from feltwork.protocol.documents import Cell, Colour, Entry, Grid, Holding, Plot, address

_SIGNED = re.compile(r"([+−-])[\d.,]+%?( chips?| [A-Z]{3})?")


def colour_of(text: str) -> Colour:
    """Of a gain or a loss, which is written with its sign."""
    signed = _SIGNED.fullmatch(text)
    return "" if signed is None else "green" if signed[1] == "+" else "red"


def round_at(address: str) -> tuple[int, int | None] | None:
    """The number of the round at this address, and the index of the step that it names."""
    found = re.fullmatch(r"/history/([0-9]{1,9})(?:\?step=([0-9]+))?", address)
    return found and (int(found[1]), int(found[2]) - 1 if found[2] else None)


def past_address(number: int, step: int) -> str:
    """Of the coach's page on the decision at this step of a round. Addresses count steps from 1."""
    return address("poker-decision", round=number, step=step + 1)


def query_of(address: str) -> dict[str, str]:
    return dict(parse_qsl(address.partition("?")[2], keep_blank_values=True))


def bounds(plot: Plot) -> tuple[float, float, float, float]:
    """Left, right, low and high. Bars stand on 0, and a faint line may run out of the picture."""
    points = [point for line in plot.lines if line.stroke != "faint" for point in line.points]
    if any(line.stroke == "bars" for line in plot.lines):
        points += [(x + side, 0) for x, _ in points for side in (-0.5, 0.5)]
    across, up = [x for x, _ in points], [*(y for _, y in points), *plot.reach]
    return min(across), max(across), min(up), max(up)


def holding_text(holding: Holding) -> str:
    score = f"({holding.text})" if holding.text else ""
    return " ".join(filter(None, (holding.name, *map(card_label, holding.cards), score)))


def holding_spoken(holding: Holding) -> str:
    told = card_names(holding.cards) + (f" ({holding.text})" if holding.text else "")
    return f"{holding.name}: {told if holding.cards else holding.text}.".removeprefix(": ")


def entry_spoken(entry: Entry) -> str:
    heading = (f"Round {entry.number}" if entry.number else "", entry.title, time_text(entry.time))
    figure = (entry.figure.label, entry.figure.text) if entry.figure else ()
    before, after = (", ".join(filter(None, words)) for words in (heading, figure))
    parts = (before and f"{before}.", *map(holding_spoken, entry.holdings), after and f"{after}.", entry.text)
    return " ".join(filter(None, parts))


def cell_spoken(cell: Cell) -> str:
    return ": ".join(filter(None, (cell.name, cell.meaning or cell.text)))


def rows_spoken(grid: Grid) -> Iterator[str]:
    for row in grid.cells:
        pairs = zip(grid.columns or [""] * len(row), row, strict=True)
        yield (
            ", ".join(f"{head} {cell.meaning or cell.text}".strip() for head, cell in pairs if cell.text)
            + "."
        )


def squares_spoken(grid: Grid) -> Iterator[str]:
    """Neighbours that agree are told as one: `16: 2 to 6 stand; 7 to A hit.`"""
    yield f"{grid.title}:"
    for heading, *cells in grid.cells:
        runs: list[tuple[str, list[str]]] = []
        for column, cell in zip(grid.columns[1:], cells, strict=True):
            if not runs or runs[-1][0] != (cell.meaning or cell.text):
                runs.append((cell.meaning or cell.text, []))
            runs[-1][1].append(column)
        told = (f"{' to '.join(dict.fromkeys((names[0], names[-1])))} {said}" for said, names in runs)
        yield f"{heading.text}: {'; '.join(told)}."
