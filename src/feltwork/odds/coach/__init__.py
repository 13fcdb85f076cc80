"""The coach: hints, grades, the chart on show, drills and counting practice, with all of their words."""

from feltwork.odds.coach.at_table import chart_if_ready, hint, remark

__all__ = ["chart_if_ready", "hint", "remark"]
