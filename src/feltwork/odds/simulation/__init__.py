"""Plays blackjack by the million, to measure what a chart, a count and a bet ramp are worth."""

from feltwork.odds.chart_csv import read_chart
from feltwork.odds.simulation.counting import HI_LO, Counting
from feltwork.odds.simulation.plotting import plot
from feltwork.odds.simulation.reading import read_ramp, read_tags
from feltwork.odds.simulation.report import AtCount, Report
from feltwork.odds.simulation.running import simulate

__all__ = [
    "HI_LO",
    "AtCount",
    "Counting",
    "Report",
    "plot",
    "read_chart",
    "read_ramp",
    "read_tags",
    "simulate",
]
