"""What `feltwork history review` prints."""

import shutil
import textwrap

from feltwork.cli.plots import review_plot
from feltwork.cli.printing import plain_console, plain_table
from feltwork.protocol.coach import Account, Review, SessionReview


def print_review(review: Review) -> None:
    width = max(min(shutil.get_terminal_size().columns - 1, 100), 40)
    for line in _lines(review, width):
        print(textwrap.fill(line, width) if len(line) > width else line)


def print_session(review: SessionReview) -> None:
    console = plain_console()
    for line in filter(None, (review.text, review.verdict, *(mistake.text for mistake in review.costliest))):
        console.print(line, end="\n\n")
    for grid in review.grids:
        table = plain_table(*grid.columns)
        for row in grid.rows:
            table.add_row(*row)
        console.print(table, "", *grid.legend, *review.notes, sep="\n")


def _lines(review: Review, width: int) -> list[str]:
    lines = [review.text]
    if review.counting:
        lines += ["", "Your errors as a counter", review.counting.text]
        for kind in review.counting.kinds:
            lines += ["", f"{kind.title}: {kind.text}", *(mistake.text for mistake in kind.costliest)]
    for account in review.accounts:
        lines += ["", account.title, account.text, "", *_figures(account)]
        if account.rounds > 1:
            lines += ["", *review_plot(account, width)]
        if account.costliest:
            lines += ["", "Costliest mistakes", *(mistake.text for mistake in account.costliest)]
    return [*lines, *(["", *review.notes] if review.notes else [])]


def _figures(account: Account) -> list[str]:
    amounts = [f"{figure.amount:+,.2f}" if figure.amount else "0.00" for figure in account.figures]
    labels, digits = max(len(figure.label) for figure in account.figures), max(map(len, amounts))
    return [
        f"  {figure.label:<{labels}}  {amount:>{digits}}"
        for figure, amount in zip(account.figures, amounts, strict=True)
    ]
