"""From sums to the numbers that players read."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import Any

from feltwork.chips import to_amount
from feltwork.history.counts.conduct import FREQUENCIES
from feltwork.protocol.statistics import Frequency, Numbers
from feltwork.store.poker_counts import SeatCount

BITS = len(FREQUENCIES)
_SUMS = 6 + 2 * BITS


def numbers_of(name: str, parts: Iterable[Sequence[Any]], *, in_chips: bool = True) -> Numbers:
    """A part has hands, net and luck in chips and then in big blinds, squares, and the counts of bits."""
    sums = [sum(column) for column in zip([0] * _SUMS, *parts, strict=True)]
    hands, net, luck = map(int, sums[:3])
    blinds, lucky, squares = map(float, sums[3:6])
    chances, times = map(int, sums[6 : 6 + BITS]), map(int, sums[6 + BITS :])
    variance = max(squares - blinds**2 / hands, 0) / (hands - 1) if hands > 1 else None
    return Numbers(
        name=name,
        hands=hands,
        net=to_amount(net) if in_chips else None,
        adjusted=to_amount(net - luck) if in_chips else None,
        big_blinds=blinds,
        adjusted_big_blinds=blinds - lucky,
        per_100=100 * blinds / hands if hands else None,
        standard_error=None if variance is None else 100 * sqrt(variance / hands),
        adjusted_per_100=100 * (blinds - lucky) / hands if hands else None,
        frequencies={
            key: Frequency(part, whole, part / whole if whole else None)
            for key, part, whole in zip(FREQUENCIES, times, chances, strict=True)
        },
    )


def as_sums(one: SeatCount) -> list[float]:
    """A single hand, as such a part."""
    amounts = (one.net, one.luck, one.net_blinds, one.luck_blinds, one.net_blinds**2)
    return [1, *amounts, *(flags >> bit & 1 for flags in (one.chances, one.taken) for bit in range(BITS))]


def share_text(frequency: Frequency) -> str:
    return "–" if frequency.share is None else f"{frequency.share:.0%}"
