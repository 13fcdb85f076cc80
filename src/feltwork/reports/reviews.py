"""The reviews of blackjack and of a poker session."""

import time
from collections.abc import Callable, Sequence
from itertools import compress

from msgspec.structs import replace

from feltwork.chips import format_amount
from feltwork.coach.blackjack.review import accuracy_text
from feltwork.coach.poker.addresses import past_address
from feltwork.coach.poker.drills.asking import OWN
from feltwork.coach.poker.review import GradedRound, with_grades
from feltwork.games.narration import listed
from feltwork.history.formats.csv_values import read_whole
from feltwork.protocol import coach
from feltwork.protocol.coach import Account, CountReview, Mistake, Review, SessionReview
from feltwork.protocol.documents import (
    Block,
    Columns,
    Document,
    Entries,
    Entry,
    Figure,
    Figures,
    Grid,
    Holding,
    Line,
    Link,
    Links,
    Paragraph,
    Plot,
    Section,
    Working,
    address,
)
from feltwork.reports.registry import Asked, Steps, report

_SECONDS_BETWEEN_DRAWINGS = 1
_LINES = {
    "house_edge": Line("", (), "", "dotted"),
    "mistakes": Line("", (), "red", "dashed"),
    "luck": Line("", (), "blue"),
    "adjusted": Line("", (), "blue", "dashed"),
    "net": Line("", (), "gold"),
}


@report("review", "Review", "Your blackjack, graded", costly=True)
async def review(asked: Asked) -> Document:
    return review_document(await asked.lessons.review())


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


def review_document(found: Review) -> Document:
    lead = "How much of your blackjack result was skill, and how much was luck."
    if not found.accounts:
        return Document("Review", [_nothing(found.text, "/drills"), *_notes(found.notes)], lead)
    accuracy = Figures([Figure("Accuracy", accuracy_text(found.accuracy))], [("green", found.accuracy or 0)])
    blocks: list[Block] = [
        Section("", [accuracy, Paragraph(found.text)], name="accuracy"),
        *([_counting(found.counting)] if found.counting else []),
        *map(_account, found.accounts),
        *_notes(found.notes),
    ]
    return Document("Review", blocks, lead, spoken=found.text)


def session_document(found: SessionReview, onward: Sequence[Link] = ()) -> Document:
    lead = "How much of a session was luck, which decisions cost most, and how you play from each seat."
    if not found.curves:
        return Document("Poker review", [_nothing(found.text, "/poker-drills")], lead)
    lines = [
        _line(one.name, one.label, list(enumerate(map(float, one.amounts))), one.text) for one in found.curves
    ]
    luck = Section("Luck", [Plot(found.text, "Hand", lines)], name="account")
    decisions: list[Block] = [Paragraph(found.verdict), *mistake_entries(found.costliest, past_address)]
    costliest = Section(
        "Costliest decisions", [*decisions, *[Links(onward)] * bool(onward)], name="costliest"
    )
    grids = [Section(one.title, [_in_halves(one), *_notes(one.legend)]) for one in found.grids]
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
        *_notes(found.notes),
    ]
    return Document("Poker review", blocks, lead, ways * (len(sessions) > 1), spoken=found.text)


def _in_halves(grid: coach.Grid) -> Columns:
    """Each has the rows' headings, and is narrow enough for a phone."""

    def part(first: int, end: int) -> Grid:
        columns, *rows = ([row[0], *row[first:end]] for row in (grid.columns, *grid.rows))
        return Grid(f"{grid.title}: {listed(columns[1:])}", columns, rows)

    middle = len(grid.columns) // 2 + 1
    return Columns([part(1, middle), part(middle, len(grid.columns))])


def _nothing(why: str, drills: str) -> Section:
    ways = [Link("Play a round", "/", name="play", primary=True), Link("Try a drill", drills, name="drill")]
    return Section("No verdict yet.", [Paragraph(why), Links(ways)], "empty", "nothing")


def _account(account: Account) -> Columns:
    lines = [
        _line(
            one.name,
            one.label,
            [(at.number, float(getattr(at, one.name))) for at in account.series],
            one.text,
        )
        for one in account.figures
    ]
    mistakes: list[Block] = [Paragraph("None. No move of yours has cost you anything.", "quiet")]
    if account.costliest:
        drill = Link("Drill my own mistakes", "/drills?kind=mistakes", name="mistakes")
        mistakes = [*mistake_entries(account.costliest), Links([drill])]
    plot = Section(account.title, [Plot(account.text, "Round", lines)], name=f"account-{account.unit}")
    return Columns([plot, Section("Costliest mistakes", mistakes, name=f"costliest-{account.unit}")], (3, 2))


def _counting(found: CountReview) -> Section:
    kinds = [
        Section(
            "",
            [
                Figures([Figure(kind.title, format_amount(-kind.cost or kind.cost, signed=True))]),
                Paragraph(kind.text),
                *mistake_entries(kind.costliest),
            ],
            "plain",
            f"errors-{kind.name}",
        )
        for kind in found.kinds
    ]
    return Section(
        "What your errors cost as a counter", [Columns(kinds), *_notes([found.text])], name="counting"
    )


def _line(name: str, label: str, points: Sequence[tuple[float, float]], figure: str) -> Line:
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


def _notes(notes: Sequence[str]) -> list[Paragraph]:
    return [Paragraph(note, "quiet") for note in notes]
