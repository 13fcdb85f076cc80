"""Finished rounds: their list, totals and file formats."""

from feltwork.history.player_history import History

__all__ = ["History"]
