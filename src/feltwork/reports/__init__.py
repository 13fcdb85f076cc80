"""Every screen away from the table, as a function that makes a `Document`."""

# Importing a report registers it, and menus list them in this order.
from feltwork.reports import reviews, chart, drills, counting, lab  # noqa: F401, I001
from feltwork.reports import statistics, preflop, push_fold, solver, history, ledger, standings  # noqa: F401
from feltwork.reports import clubs, games, new_table, poker_decision, practice, table_rules  # noqa: F401
from feltwork.reports.registry import REPORTS, Asked, find_report, listed, report, run_report

__all__ = ["REPORTS", "Asked", "find_report", "listed", "report", "run_report"]
