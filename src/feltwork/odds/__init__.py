"""What blackjack's moves and rules are worth, exactly. NumPy and Numba load with the first question."""

from feltwork.odds.charts import Chart

__all__ = ["Chart"]
