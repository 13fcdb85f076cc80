"""What blackjack's moves and poker's hands are worth. NumPy and Numba load with the first question."""

from feltwork.odds.blackjack.effects import RuleEffect, rule_effects
from feltwork.odds.blackjack.questions import (
    bust_chance,
    chart,
    dealer_odds,
    edge,
    indices,
    insurance_value,
    move_values,
)
from feltwork.odds.poker.equity.running import equity
from feltwork.odds.poker.solver.solving import Solver, solve
from feltwork.odds.warming import warm_up
from feltwork.protocol.solver import Spot
from feltwork.strategy.blackjack.charts import Chart
from feltwork.strategy.blackjack.indices import Index, IndexTable

__all__ = [
    "Chart",
    "Index",
    "IndexTable",
    "RuleEffect",
    "Solver",
    "Spot",
    "bust_chance",
    "chart",
    "dealer_odds",
    "edge",
    "equity",
    "indices",
    "insurance_value",
    "move_values",
    "rule_effects",
    "solve",
    "warm_up",
]
