"""Plays blackjack by the million, to measure what a chart, a count and a bet ramp are worth."""

from feltwork.odds.simulation.plotting import plot
from feltwork.odds.simulation.ramps import Proposal, best_ramp
from feltwork.odds.simulation.report import AtCount, Report
from feltwork.odds.simulation.running import simulate
from feltwork.strategy.chart_csv import read_chart
from feltwork.strategy.counting import HI_LO, Counting
from feltwork.strategy.counting_csv import read_ramp, read_tags
from feltwork.strategy.index_csv import read_indices

__all__ = [
    "HI_LO",
    "AtCount",
    "Counting",
    "Proposal",
    "Report",
    "best_ramp",
    "plot",
    "read_chart",
    "read_indices",
    "read_ramp",
    "read_tags",
    "simulate",
]
