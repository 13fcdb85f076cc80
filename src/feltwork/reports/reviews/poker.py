"""The review of a poker session."""

import time
from collections.abc import Sequence
from itertools import compress

from msgspec.structs import replace

from feltwork.coach.poker.drills.asking import OWN
from feltwork.coach.poker.review import GradedRound, with_grades
from feltwork.display.documents import past_address
from feltwork.games.narration import listed
from feltwork.history.formats.csv_values import read_whole
from feltwork.protocol import coach
from feltwork.protocol.coach import SessionReview
from feltwork.protocol.documents import (
    Block,
    Columns,
    Document,
    Entries,
    Entry,
    Grid,
    Link,
    Links,
    Paragraph,
    Plot,
    Section,
    Working,
    address,
)
from feltwork.reports.registry import Asked, Steps, report
from feltwork.reports.reviews.parts import footnotes, mistake_entries, no_verdict, plot_line

_SECONDS_BETWEEN_DRAWINGS = 1


@report("poker-review", "Poker review", "A session's luck and mistakes", costly=True)
async def poker_review(asked: Asked) -> Steps:
    """An address with `hands` is a review that was stopped after so many."""
    wanted, most = asked.values.get("session"), asked.values.get("hands")
    poker = asked.lessons.poker
    yield Working("Reading the session…")
    found, rows = await poker.overview(read_whole(wanted, "session's number") if wanted else None)
    chosen = rows[: read_whole(most, "number of hands")] if most else rows
    graded, shown_at = list[GradedRound](), time.monotonic()
    for row in chosen:
        if time.monotonic() > shown_at + _SECONDS_BETWEEN_DRAWINGS:
            yield replace(session_document(with_grades(found, graded, len(rows))), spoken="")
            shown_at = time.monotonic()
        stopped = address("poker-review", session=found.id, hands=len(graded))
        yield Working("Grading your decisions, the biggest pots first…", len(graded) / len(chosen), stopped)
        graded.append(await poker.graded(row))
    misplayed = ",".join(str(one.mistakes[0].number) for one in graded if one.mistakes)
    onward = [
        Link("Grade the rest", address("poker-review", session=found.id), name="rest", primary=True),
        Link("Drill these mistakes", address("poker-drills", kind=OWN, rounds=misplayed), name="mistakes"),
    ]
    offered = compress(onward, (len(chosen) < len(rows), misplayed))
    yield session_document(with_grades(found, graded, len(rows)), list(offered))


def session_document(found: SessionReview, onward: Sequence[Link] = ()) -> Document:
    lead = "How much of a session was luck, which decisions cost most, and how you play from each seat."
    if not found.curves:
        return Document("Poker review", [no_verdict(found.text, "/poker-drills")], lead)
    lines = [
        plot_line(one.name, one.label, list(enumerate(map(float, one.amounts))), one.text)
        for one in found.curves
    ]
    luck = Section("Luck", [Plot(found.text, "Hand", lines)], name="account")
    decisions: list[Block] = [Paragraph(found.verdict), *mistake_entries(found.costliest, past_address)]
    costliest = Section(
        "Costliest decisions", [*decisions, *[Links(onward)] * bool(onward)], name="costliest"
    )
    grids = [Section(one.title, [_in_halves(one), *footnotes(one.legend)]) for one in found.grids]
    sessions = [
        Entry(address("poker-review", session=one.id), one.text, time=one.ended_at) for one in found.sessions
    ]
    at = [one.id for one in found.sessions].index(found.id)
    ways = [
        Link("Earlier session", sessions[at + 1].to if sessions[at + 1 :] else "", name="earlier", key="e"),
        Link("Later session", sessions[at - 1].to if at else "", name="later", key="l"),
    ]
    others = [Section("All recent sessions", [Entries("Sessions", sessions)], "folded", "sessions")]
    blocks: list[Block] = [
        Columns([luck, costliest], (3, 2)),
        *grids,
        *others * (len(sessions) > 1),
        *footnotes(found.notes),
    ]
    return Document("Poker review", blocks, lead, ways * (len(sessions) > 1), spoken=found.text)


def _in_halves(grid: coach.Grid) -> Columns:
    """Each has the rows' headings, and is narrow enough for a phone."""

    def part(first: int, end: int) -> Grid:
        columns, *rows = ([row[0], *row[first:end]] for row in (grid.columns, *grid.rows))
        return Grid(f"{grid.title}: {listed(columns[1:])}", columns, rows)

    middle = len(grid.columns) // 2 + 1
    return Columns([part(1, middle), part(middle, len(grid.columns))])
