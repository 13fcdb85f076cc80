"""Sums nets over nights. They add up only in one unit: what a chip stood for, or else plain chips."""

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal

from msgspec.structs import replace

from feltwork.chips import Amount, format_amount, to_amount
from feltwork.clubs.club import Night, Result
from feltwork.table.worth import Worth

CHIPS = Worth(Decimal(1), after=" chips")


def worth_of(night: Night) -> Worth:
    return night.worth or CHIPS


def units_of(nights: Sequence[Night]) -> list[Worth]:
    """One of each. That of the most nights comes first, and of equals the one that came first."""
    written = {worth_of(night).unit: replace(worth_of(night), number=Decimal(1)) for night in nights}
    counts = Counter(worth_of(night).unit for night in nights)
    return [written[unit] for unit, _ in counts.most_common()] or [CHIPS]


def net_in(unit: Worth, night: Night, results: Iterable[Result]) -> Amount:
    """Nothing, if the night was played in another unit."""
    worth, chips = worth_of(night), sum(one.net for one in results)
    return worth.times(to_amount(chips)) if worth.unit == unit.unit else Amount(0)


def nets_text(nets: Sequence[Amount], units: Sequence[Worth]) -> str:
    """`+120`, `+€6`, or `+€6, -40 chips`."""
    if list(units) == [CHIPS]:
        return format_amount(nets[0], signed=True)
    told = [unit.of(net, signed=True) for net, unit in zip(nets, units, strict=True) if net]
    return ", ".join(told) or "0"
