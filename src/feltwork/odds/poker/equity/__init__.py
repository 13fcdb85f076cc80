"""Each hand's share of the pot in hold'em and Omaha. NumPy and Numba load with the first answer."""

from feltwork.odds.poker.equity.running import equity

__all__ = ["equity"]
