"""What the reviews of both games show alike."""

from collections.abc import Callable, Sequence

from feltwork.protocol.coach import Mistake
from feltwork.protocol.documents import (
    Entries,
    Entry,
    Holding,
    Line,
    Link,
    Paragraph,
    Section,
)
from feltwork.reports.history import nothing_yet

_LINES = {
    "house_edge": Line("", (), "", "dotted"),
    "mistakes": Line("", (), "red", "dashed"),
    "luck": Line("", (), "blue"),
    "adjusted": Line("", (), "blue", "dashed"),
    "net": Line("", (), "gold"),
}


def no_verdict(why: str, drills: str) -> Section:
    return nothing_yet("No verdict yet.", why, Link("Try a drill", drills, name="drill"))


def plot_line(name: str, label: str, points: Sequence[tuple[float, float]], figure: str) -> Line:
    return Line(label, points, _LINES[name].colour, _LINES[name].stroke, figure)


def _replay_address(number: int, step: int) -> str:
    return f"/history/{number}?step={step + 1}"


def mistake_entries(
    mistakes: Sequence[Mistake], to: Callable[[int, int], str] = _replay_address
) -> list[Entries]:
    entries = []
    for one in mistakes:
        held = (("You", one.hand), ("Dealer", one.dealer), ("Board", one.board))
        holdings = [Holding(name, cards) for name, cards in held if cards]
        entries.append(Entry(to(one.number, one.step), one.text, holdings))
    return [Entries("Costliest mistakes", entries)] if entries else []


def footnotes(notes: Sequence[str]) -> list[Paragraph]:
    return [Paragraph(note, "quiet") for note in notes]
