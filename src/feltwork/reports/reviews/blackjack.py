"""The review of a player's blackjack."""

from feltwork.chips import format_amount
from feltwork.coach.blackjack.review import accuracy_text
from feltwork.protocol.coach import Account, CountReview, Review
from feltwork.protocol.documents import (
    Block,
    Columns,
    Document,
    Figure,
    Figures,
    Link,
    Links,
    Paragraph,
    Plot,
    Section,
)
from feltwork.reports.registry import Asked, report
from feltwork.reports.reviews.parts import footnotes, mistake_entries, no_verdict, plot_line


@report("review", "Review", "Your blackjack, graded", costly=True)
async def review(asked: Asked) -> Document:
    return review_document(await asked.lessons.review())


def review_document(found: Review) -> Document:
    lead = "How much of your blackjack result was skill, and how much was luck."
    if not found.accounts:
        return Document("Review", [no_verdict(found.text, "/drills"), *footnotes(found.notes)], lead)
    accuracy = Figures([Figure("Accuracy", accuracy_text(found.accuracy))], [("green", found.accuracy or 0)])
    blocks: list[Block] = [
        Section("", [accuracy, Paragraph(found.text)], name="accuracy"),
        *([_counting(found.counting)] if found.counting else []),
        *map(_account, found.accounts),
        *footnotes(found.notes),
    ]
    return Document("Review", blocks, lead, spoken=found.text)


def _account(account: Account) -> Columns:
    lines = [
        plot_line(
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
        "What your errors cost as a counter", [Columns(kinds), *footnotes([found.text])], name="counting"
    )
