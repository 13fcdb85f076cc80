"""Moved to `coach/chances.py`."""

from feltwork.coach.chances import chances, chances_by_event, get_ready, is_running_out

__all__ = ["chances", "chances_by_event", "get_ready", "is_running_out"]
