"""What every poker hint says alike: chances, and the price of a call."""

from fractions import Fraction

from feltwork.odds.poker.table import price_of_staying
from feltwork.protocol import HintLine, View


def price(view: View) -> tuple[str, tuple[HintLine, ...]]:
    """In a sentence and, unless a check is free, as a line for the call."""
    cost, pot = price_of_staying(view)
    if not cost:
        return "A check is free, so do not fold.", ()
    needed, odds = percent(Fraction(cost, pot + cost)), f"{pot / cost:,.1f}".removesuffix(".0")
    return (
        f"A call costs {cost:,} to win {pot:,}, so it pays if you win more than {needed} of the time.",
        (HintLine("call", f"Call {cost:,}", f"Needs {needed}", detail=f"Pot odds of {odds} to 1"),),
    )


def about(share: float) -> str:
    return "over 99%" if share > 0.99 else "under 1%" if share < 0.01 else f"about {share:.0%}"


def percent(chance: Fraction) -> str:
    """A rare hand keeps two digits, so that it never reads as impossible."""
    share = float(100 * chance)
    digits = 1 if share >= 1 else 2 if share >= 0.1 else 3 if share >= 0.01 else 5
    return f"{share:.{digits}f}".rstrip("0").removesuffix(".") + "%"
