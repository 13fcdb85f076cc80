"""The review as plain text, for the command line and the terminal."""

from itertools import pairwise

from feltwork.chips import Amount, format_amount
from feltwork.protocol.coach import Account, Review

# Later marks are drawn over earlier ones.
_MARKS = {"luck": ".", "house_edge": "e", "mistakes": "m", "net": "#"}


def review_lines(review: Review, width: int = 72, *, plot: bool = True) -> list[str]:
    """Sentences are left for the caller to wrap. Without the `plot`, nothing is lost to a listener."""
    lines = [review.text]
    for account in review.accounts:
        lines += ["", account.title, account.text, "", *figure_lines(account)]
        if plot and account.rounds > 1:
            lines += ["", *plot_lines(account, width)]
        if account.costliest:
            lines += ["", "Costliest mistakes", *(mistake.text for mistake in account.costliest)]
    return [*lines, *(["", *review.notes] if review.notes else [])]


def figure_lines(account: Account) -> list[str]:
    amounts = [f"{figure.amount:+,.2f}" if figure.amount else "0.00" for figure in account.figures]
    labels, digits = max(len(figure.label) for figure in account.figures), max(map(len, amounts))
    return [
        f"  {figure.label:<{labels}}  {amount:>{digits}}"
        for figure, amount in zip(account.figures, amounts, strict=True)
    ]


def plot_lines(account: Account, width: int = 72, height: int = 11) -> list[str]:
    """The running totals, at most `width` wide, with their key."""
    amounts = [getattr(point, name) for point in account.series for name in _MARKS]
    low, high = min(amounts), max(amounts)

    def row_of(amount: float) -> int:
        return round((float(high) - amount) / float(high - low or 1) * (height - 1))

    labels = {row_of(float(amount)): format_amount(amount, signed=True) for amount in (Amount(0), high, low)}
    margin = max(map(len, labels.values()))
    columns = max(width - margin - 2, 10)
    grid = [[" "] * columns for _ in range(height)]
    for name, mark in _MARKS.items():
        for column in range(columns):
            grid[row_of(_amount_at(account, name, account.rounds * column / (columns - 1)))][column] = mark
    names = {figure.name: figure.label.lower() for figure in account.figures}
    last = f"{account.rounds:,} rounds"
    return [
        *(f"{labels.get(row, ''):>{margin}} |{''.join(grid[row])}".rstrip() for row in range(height)),
        f"{'':{margin}} +{'-' * columns}",
        f"{'':{margin}}  0{last:>{columns - 1}}",
        f"{'':{margin}}  " + "   ".join(f"{_MARKS[name]} {label}" for name, label in names.items()),
    ]


def _amount_at(account: Account, name: str, rounds: float) -> float:
    """On the straight line between the points on either side."""
    before, after = next(pair for pair in pairwise(account.series) if pair[1].rounds >= rounds)
    share = (rounds - before.rounds) / (after.rounds - before.rounds)
    return float(getattr(before, name)) * (1 - share) + float(getattr(after, name)) * share
