"""Plots in plain characters, which survive a pipe and any console's font."""

from collections.abc import Sequence
from itertools import pairwise

from feltwork.chips import Amount, format_amount
from feltwork.protocol.coach import Account
from feltwork.protocol.history import WalletPoint

_BLOCKS = " ▁▂▃▄▅▆▇█"
# Later marks are drawn over earlier ones.
_MARKS = {"luck": ".", "house_edge": "e", "mistakes": "m", "net": "#"}


def wallet_plot(points: Sequence[WalletPoint], width: int = 60, height: int = 5) -> list[str]:
    """Lines of blocks at most `width` wide, with the highest and lowest wallet at the left."""
    if not points:
        return []
    low, high = min(point.wallet for point in points), max(point.wallet for point in points)
    labels = {height - 1: format_amount(high), 0: format_amount(low)}
    margin = max(map(len, labels.values()))
    columns, top = max(width - margin - 2, 2), 8 * height - 1
    # Each column takes the nearest point, so that the first and the last are always drawn.
    drawn = [points[round(at * (len(points) - 1) / (columns - 1))] for at in range(columns)]
    wallets = [point.wallet for point in drawn]
    eighths = [1 + (int((wallet - low) * top / (high - low)) if high > low else 0) for wallet in wallets]
    lines = [
        f"{labels.get(row, ''):>{margin}} │"
        + "".join(_BLOCKS[min(max(level - 8 * row, 0), 8)] for level in eighths).rstrip()
        for row in reversed(range(height if high > low else 1))
    ]
    marks = "".join("^" if after.rebought > before.rebought else " " for before, after in pairwise(drawn))
    return [*lines, f"{'':{margin + 3}}{marks}".rstrip(), "^ marks a rebuy."] if "^" in marks else lines


def review_plot(account: Account, width: int = 72, height: int = 11) -> list[str]:
    """The running totals, at most `width` wide, with their key."""
    amounts = [getattr(point, name) for point in account.series for name in _MARKS]
    low, high = min(amounts), max(amounts)

    def row_of(amount: float) -> int:
        return round((float(high) - amount) / float(high - low or 1) * (height - 1))

    labels = {row_of(float(amount)): format_amount(amount, signed=True) for amount in (Amount(0), high, low)}
    margin = max(map(len, labels.values()))
    columns = max(width - margin - 2, 10)
    first, last = account.series[0].number, account.series[-1].number
    grid = [[" "] * columns for _ in range(height)]
    for name, mark in _MARKS.items():
        for column in range(columns):
            number = first + (last - first) * column / (columns - 1)
            grid[row_of(_amount_at(account, name, number))][column] = mark
    names = {figure.name: figure.label.lower() for figure in account.figures}
    start, end = f"round {first + 1:,}", f"round {last:,}"
    return [
        *(f"{labels.get(row, ''):>{margin}} |{''.join(grid[row])}".rstrip() for row in range(height)),
        f"{'':{margin}} +{'-' * columns}",
        f"{'':{margin}}  {start}{end:>{max(columns - len(start), 0)}}",
        f"{'':{margin}}  " + "   ".join(f"{_MARKS[name]} {label}" for name, label in names.items()),
    ]


def _amount_at(account: Account, name: str, number: float) -> float:
    """On the straight line between the points on either side."""
    before, after = next(pair for pair in pairwise(account.series) if pair[1].number >= number)
    share = (number - before.number) / (after.number - before.number)
    return float(getattr(before, name)) * (1 - share) + float(getattr(after, name)) * share
